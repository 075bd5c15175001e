#include "runtime/loop.h"

int main(void)
{
    return runtime_run(&application);
}
