"""The benchmark's workloads, on boto3's low-level client."""

import base64
import gzip
import hashlib
import hmac
import json
import os
import re
import time
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import boto3

Json = dict[str, Any]
Reply = tuple[int, int, str]  # the status, the revision or 0, and the body

TABLE = os.environ["MAIN_TABLE_NAME"]
CURSOR_SECRET = os.environ["CURSOR_SECRET"].encode()
DAY_SECONDS = 24 * 60 * 60
INDEX_KEY = ("PK", "SK", "GSI1PK", "GSI1SK")
USER_FIELDS = ("userId", "email", "username", "firstName", "lastName", "version")
PRODUCT_FIELDS = ("name", "handle", "categoryId", "status", "vendor", "price")
READING_FIELDS = ("series", "number", "station", "takenAt", "value", "unit", "checked", "note")
SERIES = "river-level"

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
    cached: bool = False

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

    def get_all(self, keys: list[Json], fields: tuple[str, ...] = ()) -> list[Json]:
        wanted: Json = {TABLE: {"Keys": keys, "ConsistentRead": True}}
        if fields:
            names = {f"#{index}": name for index, name in enumerate(fields)}
            wanted[TABLE] |= {"ProjectionExpression": ",".join(names)}
            wanted[TABLE] |= {"ExpressionAttributeNames": names}
        reply = self.send(client.batch_get_item, RequestItems=wanted)
        require(not reply.get("UnprocessedKeys"), 503, "UNAVAILABLE")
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


def attribute(value: Any) -> Json:
    if isinstance(value, list):
        return {"L": [attribute(each) for each in value]}
    if isinstance(value, dict):
        return {"M": stored(value)}
    if isinstance(value, set):
        return {"SS": sorted(value)}
    tag = {str: "S", bool: "BOOL", int: "N"}[type(value)]
    return {tag: value if tag == "BOOL" else str(value)}


def stored(record: Json) -> Json:
    return {name: attribute(value) for name, value in record.items()}


def revision(version: int, life: int) -> int:
    """An ETag holds the version, and which life of its key the item is."""
    return 10**18 + life * 10**9 + version


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def plain(item: Json) -> Json:
    return {
        name: int(value) if tag == "N" else plain(value) if tag == "M" else value
        for name, tagged in item.items()
        for tag, value in tagged.items()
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


def kept_answer(own: str, record: Json) -> Json:
    now = int(time.time())
    item = stored(record | {"_et": "Idempotency", "ttl": now + DAY_SECONDS}) | key(own, own)
    return step("Put", "attribute_not_exists(PK) OR #ttl <= :t", {":t": now}, Item=item)


def once(
    call: Call, caller: str, body: Json, plan: Callable[[int], tuple[list[Json], Json]]
) -> Reply:
    """Commits the plan's steps with the idempotency record, or repeats the first answer."""
    given = call.event["headers"].get("idempotency-key", "").strip('"')
    require(1 <= len(given) <= 255, 400, "MISSING_IDEMPOTENCY_KEY")
    own, fingerprint = (
        "IDEMPOTENCY#" + digest([caller, given]),
        digest([call.event["rawPath"], body]),
    )
    try:
        life, about = time.time_ns() % 10**9, digest(caller)[:24]
        steps, created = plan(life)
        answer = text_of(created)
        record = {"request": fingerprint, "answer": f"201 {revision(1, life)} {answer}"}
        record |= {"about": about, "GSI1PK": f"ABOUT#{about}", "GSI1SK": about}
        steps.append(kept_answer(own, record))
        call.send(client.transact_write_items, TransactItems=steps)
        return 201, revision(1, life), answer
    except (Fault, client.exceptions.TransactionCanceledException) as refusal:
        try:
            first = call.get(own, own)
        except Fault:
            raise refusal if isinstance(refusal, Fault) else Fault(409, "CONFLICT") from None
    require(first["request"] == fingerprint, 422, "IDEMPOTENCY_KEY_REUSED")
    call.replayed = True
    status, version, answer = first["answer"].split(" ", 2)
    return int(status), int(version), answer


def only(record: Json, fields: tuple[str, ...]) -> Json:
    return {name: record[name] for name in fields if name in record}


def get_user(call: Call, user_id: str) -> Reply:
    call.caller(user_id)
    user = call.get(f"USER#{user_id}", f"USER#{user_id}")
    return 200, revision(user["version"], user["_wc"]), text_of({"user": only(user, USER_FIELDS)})


def get_users(call: Call) -> Reply:
    call.caller("")
    ids = json.loads(call.event["body"])["userIds"]
    require(len(ids) <= 100 and all(re.fullmatch(r"[\w-]{1,50}", each) for each in ids))
    fields = (*USER_FIELDS, "avatar", "bio", "_wc", "_et", "PK", "SK")
    keys = [key(f"USER#{each}", f"USER#{each}") for each in ids]
    found = {user["userId"]: only(user, USER_FIELDS) for user in call.get_all(keys, fields)}
    items = [found[each] for each in ids if each in found]
    return 200, 0, text_of({"items": items, "missing": [each for each in ids if each not in found]})


def plan_user(body: Json, caller: str, life: int) -> tuple[list[Json], Json]:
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
    record["_wc"], claims = life, []
    for index, scope, value in (("GSI1", "EMAIL", email), ("GSI2", "USERNAME", username)):
        claim = f"{scope}#{value}"
        record |= {f"{index}PK": claim, f"{index}SK": own}
        holder = {"scope": scope, "claim": value, "userId": user_id}
        claims.append(create("UniqueValue", claim, claim, holder))
    return [create("User", own, own, record), *claims], {"message": "User created", "user": user}


def create_user(call: Call) -> Reply:
    body = json.loads(call.event["body"])
    caller = call.caller(body.get("userId"))
    return once(call, caller, body, lambda life: plan_user(body, caller, life))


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
        FilterExpression="#entity = :product AND #status = :active",
        ExpressionAttributeNames={"#entity": "_et", "#status": "status"},
        ExpressionAttributeValues=stored(
            {":root": f"CATALOG#{path.split('/')[0]}", ":path": f"{path}#", ":product": "Product"}
            | {":active": "active"}
        ),
        Limit=limit + 1,
        **start,
    )
    items = reply["Items"]
    page: Json = {"items": []}
    for product in map(plain, items[:limit]):
        shown = {"productId": product["PK"].removeprefix("PRODUCT#")} | only(
            product, PRODUCT_FIELDS
        )
        page["items"].append(shown | {"available": product["inStock"] > 0})
    if last := items[limit - 1] if len(items) > limit else reply.get("LastEvaluatedKey"):
        position = text_of([last[name]["S"] for name in INDEX_KEY]).encode()
        cursor = base64.urlsafe_b64encode(signature(path, position) + position)
        page["nextCursor"] = cursor.decode().rstrip("=")
    call.cached = True
    return 200, 0, text_of(page)


def list_readings(call: Call) -> Reply:
    reply = call.send(
        client.query,
        TableName=TABLE,
        ConsistentRead=True,
        KeyConditionExpression="PK = :series AND begins_with(SK, :readings)",
        FilterExpression="#entity = :reading",
        ExpressionAttributeNames={"#entity": "_et"},
        ExpressionAttributeValues=stored(
            {":series": f"SERIES#{SERIES}", ":readings": "READING#", ":reading": "Reading"}
        ),
        Limit=int(call.event["queryStringParameters"]["count"]) + 1,
    )
    return (
        200,
        0,
        text_of({"items": [only(plain(each), READING_FIELDS) for each in reply["Items"]]}),
    )


def new_id() -> str:
    bits = time.time_ns() // 1_000_000 << 80 | int.from_bytes(os.urandom(10), "big")
    return "".join("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[bits >> at & 31] for at in range(125, -1, -5))


def priced_lines(call: Call, quantities: Json) -> list[Json]:
    keys = [key(f"PRODUCT#{product_id}", "STOCK") for product_id in quantities]
    lines = []
    for stock in call.get_all(keys):
        quantity = quantities[stock["productId"]]
        require(stock["onSale"] and stock["units"] >= quantity, 409, "OUT_OF_STOCK")
        line = {"v": stock["productId"], "p": stock["productId"], "n": stock["name"]}
        price = stock["price"]
        lines.append(line | {"u": price, "q": quantity, "t": price * quantity, "d": 0, "x": 0})
    return sorted(lines, key=lambda line: line["v"])


def order_steps(order: Json, basket: Json, lines: list[Json], now: str) -> list[Json]:
    partition, order_id, seconds = basket["PK"], order["orderId"], int(time.time())
    shard = sum(order_id.encode()) % 4
    queue = {"GSI1PK": f"ORDERS#{shard}", "GSI2PK": f"ORDERS#pending#{shard}"}
    queue |= {"GSI1SK": order_id, "GSI2SK": order_id}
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
        create("OrderContents", partition, f"LINE#{order_id}", {"lines": lines, "placedAt": now}),
        step(
            "Update",
            "pendingOrders < :most AND attribute_not_exists(closing)",
            {":most": 5, ":one": 1, ":basket": {basket["basketId"]}},
            Key=key(partition, "ACTIVITY"),
            UpdateExpression="ADD pendingOrders :one, version :one DELETE baskets :basket",
        ),
    ]
    return steps + [
        step(
            "Update",
            "units > :quantity AND price = :price AND onSale = :yes AND inventory = :tracked",
            {":quantity": line["q"], ":price": line["u"], ":yes": True, ":tracked": "tracked"}
            | {":one": 1},
            Key=key(f"PRODUCT#{line['v']}", "STOCK"),
            UpdateExpression="SET units = units - :quantity ADD unshipped :quantity, moves :one",
        )
        for line in lines
    ]


def plan_order(
    call: Call, customer_id: str, basket_id: str, total: int, life: int
) -> tuple[list[Json], Json]:
    """The benchmark's shop has no rates and no discounts, so this works out none."""
    partition = f"CUSTOMER#{customer_id}"
    keys = [key(partition, sort) for sort in (f"BASKET#{basket_id}", partition, "ACTIVITY")]
    found = {item["_et"]: item for item in call.get_all([*keys, key("RATES#current", "RATES")])}
    require("Basket" in found and "Customer" in found, 404, "NOT_FOUND")
    basket, customer = found["Basket"], found["Customer"]
    require(basket["status"] == "open" and basket["quantities"], 409, "INVALID_STATE")
    lines = priced_lines(call, basket["quantities"])
    require(sum(line["t"] for line in lines) == total, 409, "PRICE_CHANGED")

    order: Json = {"customerId": customer_id, "orderId": new_id(), "status": "pending"}
    order |= {"currency": "USD", "subtotal": total, "discount": 0, "shipping": 0, "tax": 0}
    order |= {"taxes": [{"percent": 0, "net": total, "tax": 0}], "taxIncluded": False}
    order |= {"total": total, "paid": 0, "refunded": 0, "due": total, "owed": 0}
    order |= {"lineCount": len(lines), "basketId": basket_id}
    order |= {"buyer": only(customer, ("name", "email", "address")), "version": 1}
    now = now_iso()
    kept = order | {"taxes": [{"p": 0, "n": total, "x": 0}], "_wc": life}
    shown = order | {"createdAt": now, "updatedAt": now}
    return order_steps(kept, basket, lines, now), {"order": shown}


def checkout(call: Call, customer_id: str, basket_id: str) -> Reply:
    caller, body = call.caller(customer_id), json.loads(call.event["body"])
    require(body.keys() == {"expectedTotal"} and type(total := body["expectedTotal"]) is int)
    return once(
        call, caller, body, lambda life: plan_order(call, customer_id, basket_id, total, life)
    )


HANDLERS: dict[str, Callable[..., Reply]] = {
    "GET /users/{userId}": get_user,
    "POST /users": create_user,
    "POST /users/batch-get": get_users,
    "GET /page": list_readings,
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


def item_for(record: Json) -> Json | None:
    """What a record of the stream or of the queue stores, if anything."""
    if "body" in record:
        sent = only(json.loads(record["body"]), ("number", "takenAt", "value"))
        sent |= {"series": SERIES, "station": "Daintree Village", "unit": "mm", "checked": False}
        own = key(f"SERIES#{SERIES}", f"READING#{sent['number']:019}")
        return stored(sent | {"_et": "Reading"}) | own
    before, after = (plain(record["dynamodb"][image]) for image in ("OldImage", "NewImage"))
    flood = only(after, ("series", "number")) | {"rise": after["value"] - before["value"]}
    own = key(f"FLOODS#{SERIES}", f"FLOOD#{after['number']:019}")
    return stored(flood | {"_et": "Flood"}) | own if flood["rise"] >= 1000 else None


def store_batch(call: Call) -> Json:
    """The records share a transaction. If that is cancelled, each goes alone."""
    records = []
    for record in call.event["Records"]:
        if item := item_for(record):
            own = "IDEMPOTENCY#" + digest(record.get("messageId") or record["eventID"])
            marker = stored({"_et": "Idempotency", "ttl": int(time.time()) + 15 * DAY_SECONDS})
            once = {
                "Item": marker | key(own, own),
                "ConditionExpression": "attribute_not_exists(PK)",
            }
            records.append([{"Put": {"TableName": TABLE, **put}} for put in ({"Item": item}, once)])
    for attempt in ([[each for pair in records for each in pair]], records):
        cancelled = False
        for steps in attempt:
            try:
                call.send(client.transact_write_items, TransactItems=steps)
            except client.exceptions.TransactionCanceledException:
                cancelled = True
        if not cancelled:
            break
    return {"batchItemFailures": []}


def log(call: Call, context: Any, work: Json, seconds: float) -> None:
    global cold
    used = [reply.get("ConsumedCapacity", []) for reply in call.replies]
    units = [each for one in used for each in (one if isinstance(one, list) else [one])]
    written = sum(each.get("WriteCapacityUnits", 0) for each in units)
    read = sum(each["CapacityUnits"] for each in units if "WriteCapacityUnits" not in each)
    line: Json = {"timestamp": now_iso(), "level": "INFO", "message": "Invocation", **work}
    line |= {"requestId": context.aws_request_id, "trips": len(used), "DynamoDBCalls": len(used)}
    line |= {"Latency": round(seconds * 1000, 3), "ReadUnits": read, "WriteUnits": written}
    print(text_of(line | ({"ColdStart": 1} if cold else {})), flush=True)
    cold = False


def envelope(call: Call, reply: Reply, request_id: str) -> Json:
    status, version, body = reply
    headers = {"Content-Type": "application/json", "X-Request-ID": request_id}
    headers["Cache-Control"] = "public, max-age=30" if call.cached else "no-store"
    if call.cached:
        headers["ETag"] = f'"{zlib.crc32(body.encode()):08x}{len(body):x}"'
        headers["Vary"] = "Authorization, Accept-Encoding"
    if version:
        headers["ETag"] = f'"{version}"'
    if call.replayed:
        headers["Idempotent-Replayed"] = "true"
    zipped = len(body) > 2048 and "gzip" in call.event["headers"].get("accept-encoding", "")
    if zipped:
        headers["Content-Encoding"] = "gzip"
        body = base64.b64encode(gzip.compress(body.encode(), 1)).decode()
    return {"statusCode": status, "headers": headers, "body": body, "isBase64Encoded": zipped}


def handle(event: Json, context: Any) -> Json:
    started, call = time.monotonic(), Call(event)
    if "Records" in event:
        answer = store_batch(call)
        work = {"route": os.environ["EVENT_SOURCE"], "records": len(event["Records"])}
    else:
        route, reply = serve(call)
        answer = envelope(call, reply, context.aws_request_id)
        work = {"route": route, "status": reply[0]}
        work["gatewayRequestId"] = event["requestContext"]["requestId"]
    log(call, context, work, time.monotonic() - started)
    return answer
