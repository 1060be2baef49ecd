use wasm_bindgen::JsValue;
use web_sys::{Blob, Url};

use crate::prelude::*;

/// Has the browser save a file. Its address is never revoked: nothing tells when it is done with.
pub fn download(name: &str, file: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    html::a().attr("href", url).attr("download", name.to_owned()).element().click();
    Ok(())
}
