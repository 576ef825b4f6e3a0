//! `relays.json`, which a site's owner may edit.

use room::Relay;
use serde_json::Value;

#[derive(Default)]
pub struct RelayList {
    pub relays: Vec<Relay>,
    /// The address to put in links, if it is not the one that the host opened.
    pub site: Option<String>,
    /// Then rooms are still offered, so that opening one can say what is wrong.
    pub is_unreadable: bool,
}

impl RelayList {
    /// A site without the file has no relays.
    pub fn read(json: &str) -> Self {
        let unreadable = || Self { is_unreadable: !json.trim().is_empty(), ..Self::default() };
        serde_json::from_str(json).ok().and_then(|file| Self::of(&file)).unwrap_or_else(unreadable)
    }

    fn of(file: &Value) -> Option<Self> {
        let text = |object: &Value, name: &str| Some(object.get(name)?.as_str()?.to_owned());
        let relay = |entry: &Value| {
            let password = text(entry, "password").unwrap_or_default();
            Some(Relay {
                url: text(entry, "url")?,
                login: text(entry, "username").map(|name| (name, password)),
            })
        };
        let relays = file.get("relays")?.as_array()?.iter().map(relay).collect::<Option<_>>()?;
        Some(Self { relays, site: text(file, "site"), is_unreadable: false })
    }
}
