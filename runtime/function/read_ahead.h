#pragma once

/* Has the kernel start to read the parts of the program that a first request needs. They would
 * otherwise be read as they are touched, with one wait for the disk in each 128 KiB. */
void runtime_read_ahead(void);
