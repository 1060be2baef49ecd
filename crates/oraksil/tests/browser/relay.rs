//! Firefox and WebKit have no way to run a script before a page's own. This stands between them
//! and the server, adds one to each page, and collects the faults that it reports.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::header::{ACCEPT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::Response;
use axum::routing::{get, post};
use tokio::runtime::Runtime;

use crate::driver::fault_watcher;
use crate::support::Arcade;

/// It blocks, so that the fault has arrived before the page is left.
const REPORT: &str = "(fault) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/faults', false);
    request.send(fault);
}";

pub struct Relay {
    pub url: String,
    faults: Arc<Mutex<Vec<String>>>,
    _runtime: Runtime,
    _arcade: Arcade,
}

impl Relay {
    pub fn to(arcade: Arcade) -> Self {
        let faults = Arc::<Mutex<Vec<String>>>::default();
        let (noted, server) = (faults.clone(), arcade.url.clone());
        let script = async || ([(CONTENT_TYPE, "text/javascript")], fault_watcher(REPORT));
        let routes = Router::new()
            .route("/faults.js", get(script))
            .route("/faults", post(async move |fault: String| noted.lock().unwrap().push(fault)))
            .fallback(move |head: Parts, body: Bytes| forward(server.clone(), head, body));
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self { url, faults, _runtime: runtime, _arcade: arcade }
    }

    /// Those since the last call. Any that a test does not take fail it.
    pub fn take_faults(&self) -> Vec<String> {
        std::mem::take(&mut self.faults.lock().unwrap())
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        let faults = self.take_faults();
        assert!(std::thread::panicking() || faults.is_empty(), "the pages had faults: {faults:?}");
    }
}

async fn forward(server: String, mut head: Parts, body: Bytes) -> Response {
    let is_page = head.uri.path().ends_with('/');
    if is_page {
        head.headers.remove(ACCEPT_ENCODING);
    }
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request =
        client.request(head.method, format!("{}{}", server.trim_end_matches('/'), head.uri));
    let answer = request.headers(head.headers).body(body).send().await.unwrap();
    let (status, mut headers) = (answer.status(), answer.headers().clone());
    let mut body = answer.bytes().await.unwrap();
    if is_page && status.is_success() {
        let (start, rest) = str::from_utf8(&body).unwrap().split_once("<head>").unwrap();
        body = format!("{start}<head><script src=\"/faults.js\"></script>{rest}").into();
        headers.remove(CONTENT_LENGTH);
    }
    let mut response = Response::new(Body::from(body));
    (*response.status_mut(), *response.headers_mut()) = (status, headers);
    response
}
