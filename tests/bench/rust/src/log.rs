//! One line a request, in CloudWatch's embedded metric format.
use crate::table::{Now, Usage};
use lambda_http::request::RequestContext;
use lambda_http::{Error, Request, RequestExt};
use serde::Serialize;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

const METRICS: &str = concat!(
    r#""CloudWatchMetrics":[{"Namespace":"Daintree","Dimensions":[["function","route"]],"#,
    r#""Metrics":[{"Name":"Latency","Unit":"Milliseconds"},{"Name":"DynamoDBCalls"},"#,
    r#"{"Name":"DynamoDBRetries"},{"Name":"ReadUnits"},{"Name":"WriteUnits"}]}]"#
);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Line<'a> {
    timestamp: &'a str,
    level: &'a str,
    message: &'a str,
    route: &'a str,
    #[serde(rename = "Latency")]
    latency: f64,
    #[serde(rename = "DynamoDBCalls")]
    calls: u32,
    #[serde(rename = "DynamoDBRetries")]
    retries: u32,
    #[serde(rename = "ReadUnits")]
    read_units: f64,
    #[serde(rename = "WriteUnits")]
    write_units: f64,
    #[serde(rename = "ColdStart")]
    cold_start: u8,
    status: u16,
    trips: u32,
    request_id: &'a str,
    gateway_request_id: Option<&'a str>,
    function: &'a str,
}

pub fn write(
    request: &Request,
    route: &str,
    status: u16,
    started: Instant,
    usage: &Usage,
) -> Result<(), Error> {
    static COLD: AtomicBool = AtomicBool::new(true);
    let lambda = request.lambda_context_ref().ok_or("no Lambda context")?;
    let now = Now::new();
    let mut line = Vec::with_capacity(1024);
    let fields = Line {
        timestamp: &now.iso,
        level: if status < 500 { "INFO" } else { "ERROR" },
        message: "Invocation",
        route,
        latency: started.elapsed().as_micros() as f64 / 1000.0,
        calls: usage.calls,
        retries: 0, // the SDK does not report its own
        read_units: usage.read_units,
        write_units: usage.write_units,
        cold_start: COLD.swap(false, Ordering::Relaxed).into(),
        status,
        trips: usage.calls,
        request_id: &lambda.request_id,
        gateway_request_id: match request.request_context_ref() {
            Some(RequestContext::ApiGatewayV2(context)) => context.request_id.as_deref(),
            _ => None,
        },
        function: &lambda.env_config.function_name,
    };
    serde_json::to_writer(&mut line, &fields)?;
    line.pop();
    writeln!(line, r#","_aws":{{"Timestamp":{},{METRICS}}}}}"#, now.seconds * 1000)?;
    Ok(std::io::stdout().write_all(&line)?)
}
