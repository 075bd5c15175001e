use aws_sdk_dynamodb::error::{BuildError, SdkError};
use lambda_http::{Body, Response, http};
use serde::Serialize;

pub struct Reply {
    pub status: u16,
    pub version: Option<i64>,
    pub body: String,
    pub replayed: bool,
}

impl Reply {
    pub fn new(status: u16, version: Option<i64>, body: &impl Serialize) -> Self {
        let body = serde_json::to_string(body).expect("replies have only string keys");
        Self { status, version, body, replayed: false }
    }

    pub fn into_response(self, request_id: &str) -> http::Result<Response<Body>> {
        let mut response = Response::builder()
            .status(self.status)
            .header("content-type", "application/json")
            .header("x-request-id", request_id);
        if let Some(version) = self.version {
            response = response.header("etag", format!("\"{version}\""));
        }
        if self.replayed {
            response = response.header("idempotent-replayed", "true");
        }
        response.body(Body::Text(self.body))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Fault(pub u16, pub &'static str);

impl Fault {
    pub const INVALID: Self = Self(400, "VALIDATION_ERROR");
    pub const UNAUTHENTICATED: Self = Self(401, "UNAUTHENTICATED");
    pub const FORBIDDEN: Self = Self(403, "FORBIDDEN");
    pub const NOT_FOUND: Self = Self(404, "NOT_FOUND");
    pub const CONFLICT: Self = Self(409, "CONFLICT");
    pub const INTERNAL: Self = Self(500, "INTERNAL_ERROR");
    pub const UNAVAILABLE: Self = Self(503, "UNAVAILABLE");

    pub fn into_reply(self, request_id: &str) -> Reply {
        Reply::new(self.0, None, &serde_json::json!({"code": self.1, "requestId": request_id}))
    }
}

impl<E, R> From<SdkError<E, R>> for Fault {
    fn from(_: SdkError<E, R>) -> Self {
        Self::UNAVAILABLE
    }
}

impl From<BuildError> for Fault {
    fn from(_: BuildError) -> Self {
        Self::INTERNAL
    }
}
