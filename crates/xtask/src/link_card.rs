//! The picture that a shared link shows. Chat apps need its whole address, so a build has to be
//! told where the site will be.

use anyhow::{Result, ensure};

use crate::policy::after_charset;

/// The variable that holds the site's address.
pub const SITE_URL: &str = "SITE_URL";

pub fn with_card(page: &str, site: &str) -> Result<String> {
    let is_address = ["https://", "http://"].iter().any(|scheme| site.starts_with(scheme));
    ensure!(
        is_address && !site.contains(['"', '<', ' ']),
        "{SITE_URL} must be an address such as https://example.org/game/, and is `{site}`"
    );
    let site = site.trim_end_matches('/');
    let tags = format!(
        r#"<meta property="og:url" content="{site}/"><meta property="og:image" content="{site}/icons/link-card.jpg"><meta name="twitter:card" content="summary_large_image">"#
    );
    after_charset(page, &tags)
}

#[cfg(test)]
mod tests {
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
}
