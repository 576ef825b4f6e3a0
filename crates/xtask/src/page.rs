//! What a build adds to the page: its security policy, data for its scripts, and a link's picture.

use anyhow::{Context, Result, ensure};
use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

/// Lets the page run its own inline scripts, and load nothing from another origin. It may open any
/// WebSocket, because a site's owner can change the relays after the build.
pub fn with_policy(page: &str) -> Result<String> {
    let scripts = page
        .split("<script")
        .skip(1)
        .filter(|rest| !rest.starts_with(r#" type="application/json""#))
        .filter_map(|rest| rest.split_once('>')?.1.split_once("</script>"));
    // A browser hashes a script after it has made its line endings plain.
    let hashes: String = scripts
        .map(|(script, _)| format!(" '{}'", integrity(script.replace("\r\n", "\n").as_bytes())))
        .collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'unsafe-inline'; \
         img-src 'self' data:; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; \
         object-src 'none'"
    );
    after_charset(
        page,
        &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#),
    )
}

/// The charset has to stay within the first kilobyte, and a policy covers only what follows it.
pub fn after_charset(page: &str, tag: &str) -> Result<String> {
    let start = page.find("<meta charset").context("the page has no <meta charset>")?;
    let end = start + page[start..].find('>').context("the page is cut off")? + 1;
    Ok([&page[..end], tag, &page[end..]].concat())
}

/// Adds JSON or base64 ahead of the page's scripts, which find it by its id. It never runs.
pub fn with_data(page: &str, id: &str, data: &str) -> Result<String> {
    let (before, after) =
        page.split_at(page.find("<script").context("the page has no boot script")?);
    // A password or a message could otherwise close the tag.
    let data = data.replace('<', "\\u003c");
    Ok(format!(r#"{before}<script type="application/json" id="{id}">{data}</script>{after}"#))
}

/// The picture that a shared link shows. Chat apps need its whole address.
pub fn with_card(page: &str, site: &str) -> Result<String> {
    let is_address = ["https://", "http://"].iter().any(|scheme| site.starts_with(scheme));
    ensure!(
        is_address && !site.contains(['"', '<', ' ']),
        "SITE_URL must be an address such as https://example.org/game/, and is `{site}`"
    );
    let site = site.trim_end_matches('/');
    let tags = format!(
        r#"<meta property="og:url" content="{site}/"><meta property="og:image" content="{site}/icons/link-card.jpg"><meta name="twitter:card" content="summary_large_image">"#
    );
    after_charset(page, &tags)
}

pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(bytes)))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_picture_has_a_whole_address_with_or_without_a_last_slash() {
        for site in ["https://example.org/game", "https://example.org/game/"] {
            let page = with_card("<meta charset=utf-8>", site).unwrap();
            assert!(
                page.contains(
                    r#""og:image" content="https://example.org/game/icons/link-card.jpg""#
                )
            );
        }
        assert!(with_card("<meta charset=utf-8>", "example.org").is_err());
    }

    #[test]
    fn the_built_in_list_survives_a_password_that_looks_like_a_tag() {
        let list = json!({"relays": [{"url": "ws://127.0.0.1:1", "password": "</script><!--"}]});
        let page =
            with_data("<p><script>boot()</script>", "relay-list", &list.to_string()).unwrap();
        let (_, rest) = page.split_once(r#"id="relay-list">"#).unwrap();
        let (text, rest) = rest.split_once("</script>").unwrap();
        assert!(!text.contains('<'));
        assert_eq!(serde_json::from_str::<Value>(text).unwrap(), list);
        assert_eq!(rest, "<script>boot()</script>");
    }
}
