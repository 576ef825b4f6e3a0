//! The list of relays that a development server gives the page.

use std::{fs, net::SocketAddrV4, path::Path};

use anyhow::Result;
use serde_json::json;

use crate::site::{PAGE, is_from_trunk_serve};

pub const FILE: &str = "relays.json";
pub const NONE: &str = r#"{"relays":[]}"#;
/// Carries the list's text through Trunk to its hook.
pub const VARIABLE: &str = "LOCAL_RELAYS";

/// `site` is where other devices find the page, if they can.
pub fn local(broker: SocketAddrV4, site: Option<SocketAddrV4>) -> String {
    let mut list = json!({ "relays": [{ "url": format!("ws://{broker}/mqtt") }] });
    if let Some(site) = site {
        list["site"] = format!("http://{site}/").into();
    }
    list.to_string()
}

/// If its first build fails, `trunk serve` serves what the folder held, which may be a release.
pub fn drop_from_release(folder: &Path) -> Result<()> {
    let list = folder.join(FILE);
    let page = fs::read_to_string(folder.join(PAGE)).unwrap_or_default();
    if list.exists() && !is_from_trunk_serve(&page) {
        fs::remove_file(list)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn the_list_names_one_broker_and_the_site_only_if_there_is_one() {
        let at = |address: &str| address.parse().unwrap();
        assert_eq!(
            local(at("127.0.0.1:8081"), None),
            r#"{"relays":[{"url":"ws://127.0.0.1:8081/mqtt"}]}"#
        );
        assert_eq!(
            local(at("192.168.1.5:8081"), Some(at("192.168.1.5:8080"))),
            r#"{"relays":[{"url":"ws://192.168.1.5:8081/mqtt"}],"site":"http://192.168.1.5:8080/"}"#
        );
    }

    #[test]
    fn a_new_build_drops_a_releases_list_and_keeps_a_local_one() {
        for (page, is_kept) in [("A release", false), ("{{__TRUNK_ADDRESS__}}", true)] {
            let folder = TempDir::new().unwrap();
            drop_from_release(folder.path()).unwrap();
            fs::write(folder.path().join(PAGE), page).unwrap();
            fs::write(folder.path().join(FILE), NONE).unwrap();
            drop_from_release(folder.path()).unwrap();
            assert_eq!(folder.path().join(FILE).exists(), is_kept, "{page}");
        }
    }
}
