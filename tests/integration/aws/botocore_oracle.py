"""Prints botocore's own answer: `sign` for a request on standard input, or `endpoint`."""

import json
import os
import sys

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import EnvProvider
from botocore.endpoint_provider import EndpointProvider
from botocore.loaders import create_loader


def signature() -> str:
    sent = json.load(sys.stdin)
    credentials = EnvProvider().load()
    assert credentials
    request = AWSRequest("POST", sent["url"], sent["headers"], sent["body"].encode())
    request.context["timestamp"] = sent["headers"]["x-amz-date"]
    signer = SigV4Auth(credentials, "dynamodb", sent["region"])
    text = signer.string_to_sign(request, signer.canonical_request(request))
    return str(signer.signature(text, request))


def endpoints() -> str:
    loader = create_loader()
    rules = loader.load_service_model("dynamodb", "endpoint-rule-set-1")
    provider = EndpointProvider(rules, loader.load_data("partitions"))
    variant = {
        "UseFIPS": os.environ["AWS_USE_FIPS_ENDPOINT"] == "true",
        "UseDualStack": os.environ["AWS_USE_DUALSTACK_ENDPOINT"] == "true",
    }
    found = (provider.resolve_endpoint(Region=region, **variant) for region in sys.argv[2:])
    return " ".join(endpoint.url for endpoint in found)


print(signature() if sys.argv[1] == "sign" else endpoints(), end="")
