//! The HTTP client that the relay, notices and Telegram share, with its proxy and certificate settings.

use std::env;
use std::error::Error;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use reqwest::{NoProxy, Proxy, RequestBuilder, StatusCode, redirect};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use serde_json::Value as Json;
use url::{Host, Url};

const MAX_REPLY_BYTES: usize = 10 * 1024 * 1024;

pub struct Reply {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    pub body: Vec<u8>,
}

impl Reply {
    /// Null if the body is not JSON.
    pub fn json(&self) -> Json {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }
}

/// Reads an http or https address that has no path.
pub fn origin(text: &str) -> Result<Url, &'static str> {
    let url = aqf_api::web_url(text)?;
    if url.path().trim_matches('/').is_empty() {
        Ok(url)
    } else {
        Err("give an address without a path")
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// Whether what goes to this address is hidden from the network.
pub fn is_private(url: &Url) -> bool {
    url.scheme() == "https" || is_loopback(url)
}

/// Whether a link opens on this machine alone.
pub fn is_local_link(link: &str) -> bool {
    Url::parse(link).is_ok_and(|url| is_loopback(&url))
}

/// A client for requests to `server`. It follows no redirects, since requests carry secrets.
pub fn client_for(server: &Url) -> Result<reqwest::Client> {
    let mut builder = reqwest::Client::builder()
        .user_agent(concat!("aqf/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none())
        .tls_backend_preconfigured(tls_config()?)
        .no_proxy();
    if let Some(proxy) = proxy_for(server)? {
        builder = builder.proxy(proxy);
    }
    Ok(builder.build()?)
}

/// The proxy for the server's scheme, or else any other that is set. Where a proxy is set, only loopback and the hosts
/// in `no_proxy` are reached directly.
fn proxy_for(server: &Url) -> Result<Option<Proxy>> {
    if is_loopback(server) {
        return Ok(None);
    }
    let names = [server.scheme(), "all", "https", "http"].map(|scheme| format!("{scheme}_proxy"));
    let mut in_either_case = names.into_iter().flat_map(|name| [name.to_uppercase(), name]);
    let setting = in_either_case.find_map(|name| Some((env::var(&name).ok().filter(|value| !value.is_empty())?, name)));
    let Some((address, name)) = setting else {
        return Ok(None);
    };
    // The library would connect directly if it did not know the scheme. The address is not shown: it may hold a password.
    let scheme = address.split_once("://").map_or("http", |(scheme, _)| scheme);
    let is_known = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"].contains(&&*scheme.to_lowercase());
    let proxy = Proxy::all(&address).ok().filter(|_| is_known).ok_or_else(|| {
        anyhow!(
            "{name} is not a proxy's address. Write it like http://proxy.example:3128 or socks5h://proxy.example:1080."
        )
    })?;
    Ok(Some(proxy.no_proxy(NoProxy::from_env())))
}

fn tls_config() -> Result<ClientConfig> {
    // rustls deprecates ring for its lack of post-quantum key exchange. Its other provider needs a long C build.
    #[allow(deprecated)]
    let provider = rustls::crypto::ring::default_provider();
    let builder = ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(trusted_roots()?).with_no_client_auth())
}

/// Mozilla's list of authorities, or those in `SSL_CERT_FILE` in its place.
fn trusted_roots() -> Result<RootCertStore> {
    let Some(path) = env::var_os("SSL_CERT_FILE").filter(|path| !path.is_empty()) else {
        return Ok(webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect());
    };
    let pem = std::fs::read(path).context("SSL_CERT_FILE cannot be read")?;
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(CertificateDer::pem_slice_iter(&pem).flatten());
    ensure!(!roots.is_empty(), "SSL_CERT_FILE holds no certificate in PEM format.");
    Ok(roots)
}

/// Sends a request, and reads the whole reply within `timeout`. The error says what went wrong on the network.
pub async fn send(request: RequestBuilder, timeout: Duration) -> Result<Reply, String> {
    let mut response = request.timeout(timeout).send().await.map_err(describe)?;
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(describe)? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err("the reply is over 10 MiB".into());
        }
    }
    Ok(Reply {
        status: response.status(),
        retry_after: response
            .headers()
            .get("retry-after")
            .and_then(|value| pause_in(value.to_str().ok()?)),
        body,
    })
}

/// `Retry-After` is a number of seconds, or a date.
fn pause_in(retry_after: &str) -> Option<Duration> {
    retry_after.parse().map(Duration::from_secs).ok().or_else(|| {
        let time = jiff::fmt::rfc2822::parse(retry_after).ok()?.timestamp();
        time.duration_since(jiff::Timestamp::now()).try_into().ok()
    })
}

/// The causes of a failure, without the URL, which may hold a token.
fn describe(error: reqwest::Error) -> String {
    let error = error.without_url();
    let outermost: &dyn Error = error.source().unwrap_or(&error);
    let causes = std::iter::successors(Some(outermost), |&cause| cause.source());
    let causes = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
    let advice = if causes.contains("certificate") {
        ". If the certificate is from a private authority, name that one's file in SSL_CERT_FILE"
    } else if causes.contains("InvalidContentType") {
        ". It seems to speak plain http, which works on this machine alone: write http://"
    } else {
        ""
    };
    format!("{}{advice}", causes.trim_start_matches("client error (Connect): "))
}
