"""Steers most generated requests to items that exist, so that they get past the first 404."""

import itertools
import os
import uuid
from typing import Any

import schemathesis

KNOWN_VALUES: dict[str, dict[str, Any]] = {
    "create_product": {"categoryId": "sample"},
    "invite_member": {"userId": "guest"},
    "transfer_ownership": {"toUserId": "guest"},
    "change_email": {"previous": "sample@example.com"},
    "change_username": {"previous": "sample"},
    "change_customer_email": {"previous": "sample@example.com"},
}

turns = itertools.count()


def before_call(_context: Any, case: Any, _options: Any) -> None:
    if next(turns) % 4 == 0:
        return
    if case.headers and "Idempotency-Key" in case.headers:
        case.headers["Idempotency-Key"] = str(uuid.uuid4())
    if case.headers:
        case.headers.pop("If-Match", None)
    if case.query:
        case.query.pop("cursor", None)
    if case.method.upper() != "DELETE":
        for name in case.path_parameters or {}:
            case.path_parameters[name] = os.environ["ORDER_ID"] if name == "orderId" else "sample"
    if isinstance(case.body, dict):
        known = KNOWN_VALUES.get(case.operation.definition.raw["operationId"], {})
        case.body.update({name: value for name, value in known.items() if name in case.body})


def after_call(_context: Any, case: Any, response: Any) -> None:
    if response.status_code < 300 and case.method.upper() == case.operation.method.upper():
        with open("succeeded", "a", encoding="utf-8") as log:
            print(case.operation.label, file=log)


schemathesis.hook(before_call)
schemathesis.hook(after_call)
