//! Routing and negotiation.

use aqf_worker::route::{Document::*, Encoding::*, document, encoding, is_fresh};

#[test]
fn there_are_two_paths_and_two_methods() {
    for (method, path, expected) in [
        ("GET", "/", Page),
        ("HEAD", "/?next=/llms.txt", Page),
        ("GET", "/llms.txt?x=1", Text),
        ("GET", "/llms.txt/", NotFoundText),
        ("GET", "//", NotFoundText),
        ("GET", "/index.html", NotFoundText),
        ("POST", "/", WrongMethod),
        ("OPTIONS", "/elsewhere", WrongMethod),
    ] {
        assert_eq!(
            document(method, &format!("https://a.example{path}"), "*/*"),
            expected,
            "{method} {path}"
        );
    }
    assert_eq!(
        document("GET", "https://a.example/%23id=a", "text/html,*/*;q=0.8"),
        NotFoundPage
    );
}

#[test]
fn markdown_goes_to_a_client_that_names_it() {
    for (accept, expected) in [
        ("text/markdown, text/html, */*", Markdown),
        ("text/html, TEXT/Markdown; charset=utf-8", Markdown),
        ("text/markdown;q=0.9, text/html;q=0.85", Markdown),
        ("text/markdown;q=0.5, text/html", Page),
        ("text/markdown;q=0", Page),
        ("text/*", Page),
        ("", Page),
    ] {
        assert_eq!(document("GET", "https://a.example/", accept), expected, "{accept}");
    }
}

#[test]
fn a_body_is_compressed_only_as_the_client_allows() {
    for (accept_encoding, expected) in [
        ("", Plain),
        ("identity", Plain),
        ("deflate, zstd", Plain),
        ("gzip;q=0.5, identity", Plain),
        ("gzip", Gzip),
        ("br;q=0, *", Gzip),
        ("br;q=0.5, gzip;q=1.0", Gzip),
        ("gzip, deflate, br, zstd", Brotli),
        ("*", Brotli),
    ] {
        assert_eq!(encoding(accept_encoding), expected, "{accept_encoding}");
    }
}

#[test]
fn etags_match_weakly_and_in_lists() {
    for header in ["\"a\"", "W/\"a\"", "\"b\", W/\"a\"", "*"] {
        assert!(is_fresh(header, "\"a\""), "{header}");
    }
    for header in ["", "a", "\"ab\""] {
        assert!(!is_fresh(header, "\"a\""), "{header}");
    }
}
