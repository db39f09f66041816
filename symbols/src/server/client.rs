//! Sets up HTTP: time-outs, redirects, and the system's certificates and proxy.

use std::time::Duration;

use ureq::http::Uri;
use ureq::http::uri::Scheme;
use ureq::tls::{RootCerts, TlsConfig, TlsProvider};
use ureq::{Agent, Proxy};

/// Some servers give PDBs only to an agent whose name starts as that of Windows' debuggers does.
const USER_AGENT: &str =
    concat!("Microsoft-Symbol-Server/10.0 (etlq/", env!("CARGO_PKG_VERSION"), ")");
const MOST_REDIRECTS: u32 = 5;

pub(super) fn agent(server: &Uri, timeout: Duration) -> Agent {
    // To a proxy, these names would mean itself.
    let is_here = matches!(server.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let timeout = Some(timeout);
    let config = Agent::config_builder()
        .user_agent(USER_AGENT)
        .http_status_as_error(false)
        .max_redirects(MOST_REDIRECTS)
        .https_only(server.scheme() == Some(&Scheme::HTTPS))
        .proxy(Proxy::try_from_env().filter(|_| !is_here))
        .tls_config(tls())
        .timeout_resolve(timeout)
        .timeout_connect(timeout)
        .timeout_send_request(timeout)
        .timeout_recv_response(timeout)
        .timeout_per_read(timeout);
    config.build().new_agent()
}

#[cfg(windows)]
fn tls() -> TlsConfig {
    TlsConfig::builder()
        .provider(TlsProvider::NativeTls)
        .root_certs(RootCerts::PlatformVerifier)
        .build()
}

#[cfg(not(windows))]
#[expect(
    deprecated,
    reason = "ring has no post-quantum key exchange, but its successor takes minutes to build"
)]
fn tls() -> TlsConfig {
    // A certificate that cannot be loaded shows as an unknown issuer, if it is ever needed.
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots.iter().map(|root| ureq::tls::Certificate::from_der(root).to_owned());
    TlsConfig::builder()
        .provider(TlsProvider::Rustls)
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into())
        .root_certs(RootCerts::new_with_certs(&Vec::from_iter(roots)))
        .build()
}
