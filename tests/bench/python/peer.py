"""The benchmark's four routes, on boto3's low-level client."""

import base64
import hashlib
import hmac
import json
import os
import re
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import boto3

Json = dict[str, Any]
Reply = tuple[int, int, str]  # the status, the version or 0, and the body

TABLE = os.environ["MAIN_TABLE_NAME"]
CURSOR_SECRET = os.environ["CURSOR_SECRET"].encode()
DAY_SECONDS = 24 * 60 * 60
INDEX_KEY = ("PK", "SK", "GSI1PK", "GSI1SK")
USER_FIELDS = ("userId", "email", "username", "firstName", "lastName", "version")
PRODUCT_FIELDS = ("productId", "name", "categoryId", "price", "description", "version")
METRICS = ("Latency", "DynamoDBCalls", "DynamoDBRetries", "ReadUnits", "WriteUnits")

client = boto3.client("dynamodb", endpoint_url=os.environ["DYNAMODB_ENDPOINT"])
client.describe_endpoints()
cold = True


class Fault(Exception):
    """Raised with a status and a code."""


@dataclass
class Call:
    event: Json
    replies: list[Json] = field(default_factory=list)
    replayed: bool = False

    def send(self, operation: Callable[..., Json], **request: Any) -> Json:
        reply = operation(ReturnConsumedCapacity="TOTAL", **request)
        self.replies.append(reply)
        return reply

    def get(self, partition: str, sort: str) -> Json:
        reply = self.send(
            client.get_item, TableName=TABLE, Key=key(partition, sort), ConsistentRead=True
        )
        if "Item" not in reply:
            raise Fault(404, "NOT_FOUND")
        return plain(reply["Item"])

    def get_all(self, keys: list[Json]) -> list[Json]:
        wanted = {TABLE: {"Keys": keys, "ConsistentRead": True}}
        reply = self.send(client.batch_get_item, RequestItems=wanted)
        require(not reply.get("UnprocessedKeys"), 503, "UNAVAILABLE")
        require(len(reply["Responses"][TABLE]) == len(keys), 404, "NOT_FOUND")
        return [plain(item) for item in reply["Responses"][TABLE]]

    def caller(self, owner: str | None) -> str:
        claims = self.event["requestContext"].get("authorizer", {}).get("jwt", {}).get("claims")
        if not claims:
            raise Fault(401, "UNAUTHENTICATED")
        groups = claims.get("cognito:groups", "").strip("[]").split()
        if owner not in (None, claims["sub"]) and "admin" not in groups:
            raise Fault(403, "FORBIDDEN")
        return str(claims["sub"])


def require(valid: object, status: int = 400, code: str = "VALIDATION_ERROR") -> None:
    if not valid:
        raise Fault(status, code)


def text_of(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def now_iso() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def stored(record: Json) -> Json:
    tags = {str: "S", bool: "BOOL", int: "N", dict: "M"}
    forms: Json = {"S": str, "BOOL": bool, "N": str, "M": stored}
    return {name: {(tag := tags[type(value)]): forms[tag](value)} for name, value in record.items()}


def plain(item: Json) -> Json:
    return {
        name: int(value) if tag == "N" else plain(value) if tag == "M" else value
        for name, attribute in item.items()
        for tag, value in attribute.items()
    }


def key(partition: str, sort: str) -> Json:
    return {"PK": {"S": partition}, "SK": {"S": sort}}


def step(action: str, condition: str, values: Json | None = None, **request: Any) -> Json:
    """`#name` in an expression stands for that attribute."""
    names = re.findall(r"#\w+", condition + " " + request.get("UpdateExpression", ""))
    if names:
        request["ExpressionAttributeNames"] = {name: name[1:] for name in names}
    if values:
        request["ExpressionAttributeValues"] = stored(values)
    request |= {"TableName": TABLE, "ReturnValuesOnConditionCheckFailure": "ALL_OLD"}
    return {action: {"ConditionExpression": condition, **request}}


def create(entity: str, partition: str, sort: str, record: Json) -> Json:
    item = stored(record | {"_et": entity}) | key(partition, sort)
    return step("Put", "attribute_not_exists(PK)", Item=item)


def once(call: Call, caller: str, body: Json, plan: Callable[[], tuple[list[Json], Json]]) -> Reply:
    """Commits the plan's steps with the idempotency record, or repeats the first answer."""
    given = call.event["headers"].get("idempotency-key", "").strip('"')
    require(1 <= len(given) <= 255, 400, "MISSING_IDEMPOTENCY_KEY")
    own = "IDEMPOTENCY#" + hashlib.sha256(text_of([caller, given]).encode()).hexdigest()
    request = json.dumps([call.event["rawPath"], body], sort_keys=True)
    fingerprint = hashlib.sha256(request.encode()).hexdigest()
    try:
        steps, created = plan()
        answer, now = text_of(created), int(time.time())
        record = {"request": fingerprint, "answer": f"201 1 {answer}", "ttl": now + DAY_SECONDS}
        item = stored(record | {"_et": "Idempotency"}) | key(own, own)
        steps.append(step("Put", "attribute_not_exists(PK) OR #ttl <= :t", {":t": now}, Item=item))
        call.send(client.transact_write_items, TransactItems=steps)
        return 201, 1, answer
    except (Fault, client.exceptions.TransactionCanceledException) as refusal:
        try:
            first = call.get(own, own)
        except Fault:
            raise refusal if isinstance(refusal, Fault) else Fault(409, "CONFLICT") from None
    require(first["request"] == fingerprint, 422, "IDEMPOTENCY_KEY_REUSED")
    call.replayed = True
    status, version, answer = first["answer"].split(" ", 2)
    return int(status), int(version), answer


def get_user(call: Call, user_id: str) -> Reply:
    call.caller(user_id)
    user = call.get(f"USER#{user_id}", f"USER#{user_id}")
    shown = {name: user[name] for name in USER_FIELDS if name in user}
    return 200, user["version"], text_of({"user": shown})


def plan_user(body: Json, caller: str) -> tuple[list[Json], Json]:
    require(body.keys() <= set(USER_FIELDS[:-1]) and all(type(v) is str for v in body.values()))
    email = unicodedata.normalize("NFC", body.get("email", "").strip().lower())
    username = body.get("username", "").strip().lower()
    names: Json = {name: body[name].strip() for name in ("firstName", "lastName") if name in body}
    require(len(email) <= 254 and re.fullmatch(r"[^@ ]+@[^@. ]+(\.[^@. ]+)+", email))
    require(re.fullmatch(r"[a-z0-9_-]{3,30}", username))
    require(all(len(name) <= 100 for name in names.values()))
    user_id = body.get("userId", caller)
    user = {"userId": user_id, "email": email, "username": username, **names, "version": 1}

    own = f"USER#{user_id}"
    record = user | {"preferences": {"theme": "light", "notifications": True, "language": "en"}}
    claims = []
    for index, scope, value in (("GSI1", "EMAIL", email), ("GSI2", "USERNAME", username)):
        claim = f"{scope}#{value}"
        record |= {f"{index}PK": claim, f"{index}SK": own}
        holder = {"scope": scope, "claim": value, "userId": user_id}
        claims.append(create("UniqueValue", claim, claim, holder))
    return [create("User", own, own, record), *claims], {"message": "User created", "user": user}


def create_user(call: Call) -> Reply:
    body = json.loads(call.event["body"])
    caller = call.caller(body.get("userId"))
    return once(call, caller, body, lambda: plan_user(body, caller))


def signature(query: str, position: bytes) -> bytes:
    return hmac.digest(CURSOR_SECRET, query.encode() + position, "sha256")[:16]


def list_products(call: Call, category_id: str) -> Reply:
    parameters = call.event.get("queryStringParameters", {})
    limit = int(parameters.get("limit", 20))
    require(1 <= limit <= 100)
    path = call.get(f"CATEGORY#{category_id}", f"CATEGORY#{category_id}")["path"]
    start = {}
    if "cursor" in parameters:
        opened = base64.urlsafe_b64decode(parameters["cursor"] + "==")
        signed = hmac.compare_digest(opened[:16], signature(path, opened[16:]))
        require(signed, 400, "INVALID_CURSOR")
        start["ExclusiveStartKey"] = stored(dict(zip(INDEX_KEY, json.loads(opened[16:]))))
    reply = call.send(
        client.query,
        TableName=TABLE,
        IndexName="GSI1",
        KeyConditionExpression="GSI1PK = :root AND begins_with(GSI1SK, :path)",
        FilterExpression="#entity = :product",
        ExpressionAttributeNames={"#entity": "_et"},
        ExpressionAttributeValues=stored(
            {":root": f"CATALOG#{path.split('/')[0]}", ":path": f"{path}#", ":product": "Product"}
        ),
        Limit=limit + 1,
        **start,
    )
    items = reply["Items"]
    page: Json = {"items": []}
    for product in map(plain, items[:limit]):
        shown = {name: product[name] for name in PRODUCT_FIELDS if name in product}
        page["items"].append(shown | {"createdAt": product["_ct"], "updatedAt": product["_md"]})
    if last := items[limit - 1] if len(items) > limit else reply.get("LastEvaluatedKey"):
        position = text_of([last[name]["S"] for name in INDEX_KEY]).encode()
        cursor = base64.urlsafe_b64encode(signature(path, position) + position)
        page["nextCursor"] = cursor.decode().rstrip("=")
    return 200, 0, text_of(page)


def new_id() -> str:
    bits = time.time_ns() // 1_000_000 << 80 | int.from_bytes(os.urandom(10), "big")
    return "".join("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[bits >> at & 31] for at in range(125, -1, -5))


def priced_lines(call: Call, quantities: Json) -> list[Json]:
    keys = [key(f"PRODUCT#{product_id}", "STOCK") for product_id in quantities]
    lines = []
    for stock in call.get_all(keys):
        quantity = quantities[stock["productId"]]
        require(stock["onSale"] and stock["units"] >= quantity, 409, "OUT_OF_STOCK")
        line = {name: stock[name] for name in ("productId", "name", "price")}
        lines.append(line | {"quantity": quantity, "total": stock["price"] * quantity})
    return lines


def order_steps(order: Json, basket: Json, lines: list[Json], now: str) -> list[Json]:
    partition, order_id, seconds = basket["PK"], order["orderId"], int(time.time())
    queue = {"GSI2PK": f"ORDERS#pending#{sum(order_id.encode()) % 4}", "GSI2SK": order_id}
    steps = [
        step(
            "Update",
            "version = :version AND #ttl > :now",
            {":version": basket["version"], ":next": basket["version"] + 1, ":now": seconds}
            | {":closed": "closed", ":order": order_id, ":ttl": seconds + DAY_SECONDS, ":md": now},
            Key=key(partition, basket["SK"]),
            UpdateExpression="SET #status = :closed, orderId = :order, #ttl = :ttl, "
            "version = :next, #_md = :md",
        ),
        create("Order", partition, f"ORDER#{order_id}", order | queue | {"_ct": now, "_md": now}),
        step(
            "Update",
            "pendingOrders < :most",
            {":most": 100, ":one": 1},
            Key=key(partition, partition),
            UpdateExpression="SET pendingOrders = pendingOrders + :one",
        ),
    ]
    for line in lines:
        copy = line | {"customerId": order["customerId"], "orderId": order_id, "_ct": now}
        steps += [
            step(
                "Update",
                "units >= :quantity AND price = :price AND onSale = :yes",
                {":quantity": line["quantity"], ":price": line["price"], ":yes": True},
                Key=key(f"PRODUCT#{line['productId']}", "STOCK"),
                UpdateExpression="SET units = units - :quantity",
            ),
            create("OrderLine", partition, f"LINE#{order_id}#{line['productId']}", copy),
        ]
    return steps


def plan_order(call: Call, customer_id: str, basket_id: str, total: int) -> tuple[list[Json], Json]:
    partition = f"CUSTOMER#{customer_id}"
    both = call.get_all([key(partition, f"BASKET#{basket_id}"), key(partition, partition)])
    basket, customer = sorted(both, key=lambda item: item["SK"])
    require(basket["status"] == "open" and basket["quantities"], 409, "INVALID_STATE")
    lines = priced_lines(call, basket["quantities"])
    require(sum(line["total"] for line in lines) == total, 409, "PRICE_CHANGED")
    order: Json = {"customerId": customer_id, "orderId": new_id(), "status": "pending"}
    order |= {"currency": "USD", "total": total, "paid": 0, "refunded": 0, "lineCount": len(lines)}
    buyer = {name: customer[name] for name in ("name", "address") if name in customer}
    order |= {"basketId": basket_id, "buyer": buyer, "version": 1}
    now = now_iso()
    shown = order | {"createdAt": now, "updatedAt": now}
    return order_steps(order, basket, lines, now), {"order": shown}


def checkout(call: Call, customer_id: str, basket_id: str) -> Reply:
    caller, body = call.caller(customer_id), json.loads(call.event["body"])
    require(body.keys() == {"expectedTotal"} and type(total := body["expectedTotal"]) is int)
    return once(call, caller, body, lambda: plan_order(call, customer_id, basket_id, total))


HANDLERS: dict[str, Callable[..., Reply]] = {
    "GET /users/{userId}": get_user,
    "POST /users": create_user,
    "GET /categories/{categoryId}/products": list_products,
    "POST /customers/{customerId}/baskets/{basketId}/checkout": checkout,
}
PATTERNS = {
    route: re.compile(re.sub(r"{\w+}", "([A-Za-z0-9_-]{1,50})", route)) for route in HANDLERS
}


def serve(call: Call) -> tuple[str, Reply]:
    target = f"{call.event['requestContext']['http']['method']} {call.event['rawPath']}"
    for route, pattern in PATTERNS.items():
        if match := pattern.fullmatch(target):
            try:
                return route, HANDLERS[route](call, *match.groups())
            except Fault as fault:
                return route, (fault.args[0], 0, text_of({"code": fault.args[1]}))
    return "unmatched", (404, 0, text_of({"code": "NOT_FOUND"}))


def log(call: Call, context: Any, route: str, status: int, seconds: float) -> None:
    global cold
    used = [reply.get("ConsumedCapacity", []) for reply in call.replies]
    units = [each for one in used for each in (one if isinstance(one, list) else [one])]
    written = sum(each.get("WriteCapacityUnits", 0) for each in units)
    read = sum(each["CapacityUnits"] for each in units if "WriteCapacityUnits" not in each)
    retries = sum(reply["ResponseMetadata"]["RetryAttempts"] for reply in call.replies)
    line: Json = {"timestamp": now_iso(), "level": "INFO", "message": "Invocation", "route": route}
    line |= zip(METRICS, (round(seconds * 1000, 3), len(used), retries, read, written))
    line |= {"ColdStart": int(cold), "status": status, "trips": len(used)}
    line |= {"requestId": context.aws_request_id, "function": context.function_name}
    line["gatewayRequestId"] = call.event["requestContext"]["requestId"]
    metrics = {"Namespace": "Daintree", "Dimensions": [["function", "route"]]}
    declared = metrics | {"Metrics": [{"Name": name} for name in METRICS]}
    line["_aws"] = {"Timestamp": time.time_ns() // 1_000_000, "CloudWatchMetrics": [declared]}
    print(text_of(line), flush=True)
    cold = False


def handle(event: Json, context: Any) -> Json:
    started, call = time.monotonic(), Call(event)
    route, (status, version, body) = serve(call)
    headers = {"Content-Type": "application/json", "X-Request-ID": context.aws_request_id}
    if version:
        headers["ETag"] = f'"{version}"'
    if call.replayed:
        headers["Idempotent-Replayed"] = "true"
    log(call, context, route, status, time.monotonic() - started)
    return {"statusCode": status, "headers": headers, "body": body}
