//! A stream and a queue. A record's write is stored with a marker, so that it happens once.
use crate::log::{self, Work};
use crate::readings::{Reading, SERIES};
use crate::reply::Fault;
use crate::table::{DAY_SECONDS, Item, Now, Session, Table, digest, item, n, s};
use aws_lambda_events::{dynamodb, sqs};
use aws_sdk_dynamodb::types::{AttributeValue, Put, TransactWriteItem};
use lambda_http::Error;
use lambda_http::lambda_runtime::LambdaEvent;
use serde::Deserialize;
use serde_json::{Value, json};
use std::time::Instant;

const FLOOD_RISE: i64 = 1000;
const MARKER_SECONDS: i64 = 15 * DAY_SECONDS;
const RECORDS_A_TRANSACTION: usize = 50;

/// What one record stores, and the id by which a failure is reported.
struct Write {
    record_id: String,
    item: Item,
}

fn steps_of(db: &Session, write: &Write, now: &Now) -> Result<[TransactWriteItem; 2], Fault> {
    let put = |item| Put::builder().table_name(&db.table.name).set_item(Some(item));
    let id = format!("IDEMPOTENCY#{}", digest(&write.record_id));
    let marker = item([
        ("PK", s(&id)),
        ("SK", s(id)),
        ("_et", s("Idempotency")),
        ("ttl", n(now.seconds + MARKER_SECONDS)),
    ]);
    let once = put(marker).condition_expression("attribute_not_exists(PK)");
    let puts = [put(write.item.clone()).build()?, once.build()?];
    Ok(puts.map(|put| TransactWriteItem::builder().put(put).build()))
}

async fn commit(db: &Session<'_>, writes: &[Write]) -> Result<(), Fault> {
    let now = Now::new();
    let steps = writes.iter().map(|write| steps_of(db, write, &now));
    db.commit(steps.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect()).await
}

/// Records share a transaction. If that fails each goes alone, and a marker means that it is done.
async fn store(db: &Session<'_>, writes: &[Write], failed: &mut Vec<String>) {
    for group in writes.chunks(RECORDS_A_TRANSACTION) {
        if commit(db, group).await.is_ok() {
            continue;
        }
        for write in group {
            if commit(db, std::slice::from_ref(write)).await == Err(Fault::UNAVAILABLE) {
                failed.push(write.record_id.clone());
            }
        }
    }
}

async fn run<R>(
    table: &Table,
    source: &str,
    request_id: &str,
    records: Vec<R>,
    handle: impl Fn(R) -> (String, Option<Option<Item>>),
) -> Result<Value, Error> {
    let started = Instant::now();
    let (db, work) = (Session::new(table), Work::Batch { records: records.len() });
    let (mut writes, mut failed) = (Vec::new(), Vec::new());
    for (record_id, outcome) in records.into_iter().map(handle) {
        match outcome {
            Some(stored) => writes.extend(stored.map(|item| Write { record_id, item })),
            None => failed.push(record_id),
        }
    }
    store(&db, &writes, &mut failed).await;
    log::write(source, request_id, work, started, &db.usage())?;
    let failures: Vec<_> = failed.iter().map(|id| json!({"itemIdentifier": id})).collect();
    Ok(json!({"batchItemFailures": failures}))
}

/// None if the record cannot be read.
fn flood_in(change: dynamodb::StreamRecord) -> Option<Option<Item>> {
    if change.old_image.is_empty() || change.new_image.is_empty() {
        return Some(None);
    }
    let before: Reading = serde_dynamo::from_item(change.old_image).ok()?;
    let after: Reading = serde_dynamo::from_item(change.new_image).ok()?;
    let rise = after.value - before.value;
    Some((rise >= FLOOD_RISE).then(|| {
        item([
            ("PK", s(format!("FLOODS#{}", after.series))),
            ("SK", s(format!("FLOOD#{:019}", after.number))),
            ("_et", s("Flood")),
            ("series", s(&after.series)),
            ("number", n(after.number)),
            ("rise", n(rise)),
        ])
    }))
}

pub async fn stream(table: &Table, event: LambdaEvent<dynamodb::Event>) -> Result<Value, Error> {
    run(table, "stream", &event.context.request_id, event.payload.records, |mut record| {
        (record.change.sequence_number.take().unwrap_or_default(), flood_in(record.change))
    })
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Gauged {
    number: u32,
    taken_at: String,
    value: u32,
}

fn reading_in(body: &str) -> Option<Item> {
    let gauged: Gauged = serde_json::from_str(body).ok()?;
    Some(item([
        ("PK", s(format!("SERIES#{SERIES}"))),
        ("SK", s(format!("READING#{:019}", gauged.number))),
        ("_et", s("Reading")),
        ("series", s(SERIES)),
        ("number", n(gauged.number.into())),
        ("station", s("Daintree Village")),
        ("takenAt", s(gauged.taken_at)),
        ("value", n(gauged.value.into())),
        ("unit", s("mm")),
        ("checked", AttributeValue::Bool(false)),
    ]))
}

pub async fn queue(table: &Table, event: LambdaEvent<sqs::SqsEvent>) -> Result<Value, Error> {
    run(table, "queue", &event.context.request_id, event.payload.records, |message| {
        let stored = message.body.as_deref().and_then(reading_in);
        (message.message_id.unwrap_or_default(), stored.map(Some))
    })
    .await
}
