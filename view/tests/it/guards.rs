//! Who is let in, and what the page is allowed to do.

use serde_json::json;

use crate::support::Served;

#[test]
fn each_viewer_has_its_own_port_and_token_on_loopback() {
    let [one, other] = [Served::sample(), Served::sample()];
    assert!(one.host.starts_with("127.0.0.1:") && one.host != other.host);
    assert!(one.token.len() == 32 && one.token != other.token);
}

#[test]
fn nothing_is_served_without_the_whole_token() {
    let served = Served::sample();
    let token = &served.token;
    let near_misses = [&token[..31], &format!("{token}0"), &format!("g{}", &token[1..]), ""];
    let paths = near_misses.map(|wrong| format!("/{wrong}/"));
    for start in paths.iter().map(String::as_str).chain(["/"]) {
        for (method, rest) in
            [("GET", ""), ("GET", "main.js"), ("GET", "saved/1"), ("POST", "api/session")]
        {
            let refusal =
                served.send(&format!("{method} {start}{rest}"), &[&served.own_host()], "");
            assert_eq!(refusal.status, 403, "{start}{rest}");
            assert!(!refusal.head.contains(token) && !refusal.body.contains(token));
        }
    }
    assert_eq!(served.get("").status, 200);
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_token() {
    let served = Served::sample();
    let line = format!("POST /{}/api/session", served.token);
    let (host, origin) = (&*served.own_host(), &*format!("Origin: http://{}", served.host));
    assert_eq!(served.send(&line, &[host, origin], "").status, 200);
    for headers in [
        &[][..],
        &["Host: other.example"],
        &["Host: 127.0.0.1"],
        &[&host.replace("127.0.0.1", "localhost")],
        &[host, "Host: other.example"],
        &[host, "Origin: http://other.example"],
        &[host, "Origin: http://127.0.0.1"],
        &[host, "Origin: null"],
        &[host, origin, "Origin: null"],
    ] {
        assert_eq!(served.send(&line, headers, "").status, 403, "{headers:?}");
    }
    let as_to_a_proxy = format!("GET http://other.example/{}/", served.token);
    assert_eq!(served.send(&as_to_a_proxy, &[host], "").status, 403);
}

#[test]
fn every_response_keeps_the_page_to_itself() {
    let served = Served::sample();
    let refusal = served.send("GET /", &[], "");
    for response in [
        served.get(""),
        served.get("icon.svg"),
        served.get("none"),
        served.post("ping", ""),
        refusal,
    ] {
        let head = response.head;
        for wanted in [
            "content-security-policy: default-src 'none'; script-src 'self';",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'",
            "x-content-type-options: nosniff",
            "referrer-policy: no-referrer",
            "cache-control: no-store",
        ] {
            assert!(head.contains(wanted), "{head}");
        }
        assert!(!head.contains("unsafe-") && !head.contains("access-control-allow"), "{head}");
    }
}

#[test]
fn only_the_embedded_files_are_served() {
    let served = Served::sample();
    assert!(served.get("main.js").head.contains("text/javascript"));
    for path in [
        "Cargo.toml",
        "../Cargo.toml",
        "%2e%2e/Cargo.toml",
        "page/main.js",
        "base",
        "saved/a.etl",
        "api/ping",
    ] {
        assert_eq!(served.get(path).status, 404, "{path}");
    }
}

#[test]
fn no_request_names_a_file() {
    let (served, folder) = (Served::sample(), tempfile::tempdir().unwrap());
    let (list, output) = (folder.path().join("list.txt"), folder.path().join("out.csv"));
    std::fs::write(&list, "Checkout").unwrap();
    let query = format!("name in list('{}')", list.display());
    assert!(served.problem("open", json!({ "query": query, "tab": 1 })).contains("list"));
    served.problem("save", json!({ "query": "", "format": output }));
    assert!(!output.exists());
}
