//! The benchmark's four routes, on `lambda_http` and the AWS SDK.
mod checkout;
mod log;
mod products;
mod reply;
mod table;
mod users;

use aws_smithy_http_client::tls::{self, TlsContext, TrustStore, rustls_provider::CryptoMode};
use lambda_http::request::RequestContext;
use lambda_http::{Body, Error, Request, RequestExt, Response, service_fn};
use reply::{Fault, Reply};
use std::time::Instant;
use table::{Session, Table};

/// With TRUSTED_ROOTS it trusts that file alone, as the SDK otherwise parses the system's bundle.
async fn connect() -> Result<aws_sdk_dynamodb::Client, Error> {
    let mut config = aws_config::from_env().endpoint_url(std::env::var("DYNAMODB_ENDPOINT")?);
    if let Ok(path) = std::env::var("TRUSTED_ROOTS") {
        let roots = TrustStore::empty().with_pem_certificate(std::fs::read(path)?);
        config = config.http_client(
            aws_smithy_http_client::Builder::new()
                .tls_provider(tls::Provider::Rustls(CryptoMode::AwsLc))
                .tls_context(TlsContext::builder().with_trust_store(roots).build()?)
                .build_https(),
        );
    }
    let client = aws_sdk_dynamodb::Client::new(&config.load().await);
    client.describe_endpoints().send().await?;
    Ok(client)
}

/// The caller, who must be `owner` or an admin if there is an owner.
fn caller<'a>(request: &'a Request, owner: Option<&str>) -> Result<&'a str, Fault> {
    let Some(RequestContext::ApiGatewayV2(context)) = request.request_context_ref() else {
        return Err(Fault::UNAUTHENTICATED);
    };
    let jwt = context.authorizer.as_ref().and_then(|authorizer| authorizer.jwt.as_ref());
    let claims = &jwt.ok_or(Fault::UNAUTHENTICATED)?.claims;
    let subject = claims.get("sub").ok_or(Fault::UNAUTHENTICATED)?;
    let is_admin = || {
        let groups = claims.get("cognito:groups").map_or("", String::as_str);
        groups.trim_matches(['[', ']']).split(' ').any(|group| group == "admin")
    };
    match owner {
        Some(owner) if owner != subject && !is_admin() => Err(Fault::FORBIDDEN),
        _ => Ok(subject),
    }
}

fn is_slug(text: &str, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-'))
}

async fn route(db: &Session<'_>, request: &Request) -> (&'static str, Result<Reply, Fault>) {
    let segments: Vec<&str> = request.raw_http_path().split('/').skip(1).collect();
    let valid = segments.iter().all(|segment| is_slug(segment, 1..=50));
    match (request.method().as_str(), segments.as_slice()) {
        ("GET", ["users", id]) if valid => {
            ("GET /users/{userId}", users::get(db, request, id).await)
        }
        ("POST", ["users"]) => ("POST /users", users::create(db, request).await),
        ("GET", ["categories", id, "products"]) if valid => {
            ("GET /categories/{categoryId}/products", products::list(db, request, id).await)
        }
        ("POST", ["customers", customer, "baskets", basket, "checkout"]) if valid => (
            "POST /customers/{customerId}/baskets/{basketId}/checkout",
            checkout::run(db, request, customer, basket).await,
        ),
        _ => ("unmatched", Err(Fault::NOT_FOUND)),
    }
}

async fn serve(table: &Table, request: Request) -> Result<Response<Body>, Error> {
    let started = Instant::now();
    let db = Session::new(table);
    let (name, outcome) = route(&db, &request).await;
    let id = &request.lambda_context_ref().ok_or("no Lambda context")?.request_id;
    let reply = outcome.unwrap_or_else(|fault| fault.into_reply(id));
    log::write(&request, name, reply.status, started, &db.usage())?;
    Ok(reply.into_response(id)?)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let table = Table {
        client: connect().await?,
        name: std::env::var("MAIN_TABLE_NAME")?,
        cursor_secret: std::env::var("CURSOR_SECRET")?,
    };
    lambda_http::run(service_fn(|request| serve(&table, request))).await
}
