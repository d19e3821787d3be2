//! The protocol's calls for one ask. Each can be repeated safely.

use std::time::Duration;

use aqf_relay::limits::PARTS;
use aqf_relay::{Body, PROTOCOL, ResponseId, State, Vocabulary, bearer_hash};
use aqf_server::Closing;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::client::{Client, Failure, PART_TIMEOUT, Request};
use super::keys::Keys;

/// What a relay of any version says about itself.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    pub protocols: Vec<u32>,
    pub version: String,
    pub public_url: Option<String>,
    pub vocabulary: Option<Vocabulary>,
}

pub struct Calls<'a> {
    pub client: &'a Client,
    pub keys: Keys,
}

fn path_of_part(body: &Body, index: usize) -> String {
    match body {
        Body::Form => format!("/form/{index}"),
        Body::Response(response) => format!("/responses/{response}/{index}"),
    }
}

impl Calls<'_> {
    fn request(&self, method: Method, path: &str) -> Request<'_> {
        Request {
            method,
            path: format!("/{PROTOCOL}/asks/{}{path}", self.keys.id),
            bearer: &self.keys.bearer,
            body: Vec::new(),
            extra_time: Duration::ZERO,
        }
    }

    async fn post(&self, path: &str, body: Json) -> Result<State, Failure> {
        let mut request = self.request(Method::POST, path);
        request.body = body.to_string().into();
        self.client.send_for_json(request).await
    }

    pub async fn about(&self) -> Result<About, Failure> {
        let mut request = self.request(Method::GET, "");
        (request.path, request.bearer) = (String::new(), "");
        self.client.send_for_json(request).await
    }

    pub async fn create(&self, form_parts: usize) -> Result<State, Failure> {
        let creation = json!({ "bearerHash": bearer_hash(&self.keys.bearer), "formParts": form_parts });
        let mut request = self.request(Method::PUT, "");
        request.body = creation.to_string().into();
        request.bearer = self.client.create_key.as_deref().unwrap_or_default();
        self.client.send_for_json(request).await
    }

    pub async fn put_form_part(&self, index: usize, part: &[u8]) -> Result<State, Failure> {
        let mut request = self.request(Method::PUT, &path_of_part(&Body::Form, index));
        (request.body, request.extra_time) = (part.into(), PART_TIMEOUT);
        self.client.send_for_json(request).await
    }

    /// If the ask is still at revision `after`, the relay waits so long for it to change.
    pub async fn look(&self, after: u64, wait: Duration) -> Result<State, Failure> {
        let mut request = self.request(Method::GET, &format!("?after={after}&wait={:.3}", wait.as_secs_f64()));
        request.extra_time = wait;
        self.client.send_for_json(request).await
    }

    pub async fn parts(&self, body: &Body, count: u32) -> Result<Vec<Vec<u8>>, Failure> {
        let mut parts = Vec::new();
        for index in 0..count.min(PARTS) {
            let mut request = self.request(Method::GET, &path_of_part(body, index as usize));
            request.extra_time = PART_TIMEOUT;
            parts.push(self.client.send(request).await?);
        }
        Ok(parts)
    }

    pub async fn receive(&self, response: &ResponseId, receipt: &str, sequel: Option<&str>) -> Result<State, Failure> {
        let body = json!({ "receipt": receipt, "sequel": sequel });
        self.post(&format!("/responses/{response}/receipt"), body).await
    }

    pub async fn reject(&self, response: &ResponseId) -> Result<State, Failure> {
        self.post(&format!("/responses/{response}/rejection"), json!({})).await
    }

    pub async fn withdraw(&self, closing: Closing) -> Result<State, Failure> {
        let body = json!({ "answeredElsewhere": closing == Closing::AnsweredElsewhere });
        self.post("/withdrawal", body).await
    }
}
