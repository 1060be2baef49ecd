//! The OpenAPI document: what the routes say of themselves, and what holds for them all.

use oraksil_protocol::{Period, Problem};
use serde_json::{Value, json};
use utoipa::OpenApi;

use crate::http::refusal;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Oraksil",
        description = "Players, checked results, boards, clubs and rooms. Times are milliseconds since 1970."
    ),
    components(schemas(Problem, Period)),
    security(("token" = []))
)]
struct Head;

pub fn document(paths: utoipa::openapi::OpenApi) -> Value {
    let mut document = json!(Head::openapi().merge_from(paths));
    // Relative to the document, so that it holds under any base path.
    document["servers"] = json!([{ "url": "." }]);
    document["components"]["securitySchemes"] =
        json!({ "token": { "type": "http", "scheme": "bearer" } });
    let refusal = json!({
        "description": "A refusal or a failure",
        "content": { refusal::MEDIA_TYPE: { "schema": { "$ref": "#/components/schemas/Problem" } } },
    });
    for operation in members(&mut document["paths"]).flat_map(members) {
        operation["responses"]["default"] = refusal.clone();
    }
    document
}

fn members(object: &mut Value) -> impl Iterator<Item = &mut Value> {
    object.as_object_mut().into_iter().flat_map(|members| members.values_mut())
}
