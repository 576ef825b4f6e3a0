//! `relays.json`, which a site's owner may edit.

use room::Relay;

use crate::save::Field;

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
        Self::parse(json).unwrap_or_else(unreadable)
    }

    fn parse(json: &str) -> Option<Self> {
        let mut file = Field::parse(json).ok()?.object().ok()?;
        let relay = |entry: Field| {
            let mut entry = entry.object().ok()?;
            let password = entry.text("password").unwrap_or_default();
            Some(Relay {
                url: entry.text("url")?,
                login: entry.text("username").map(|name| (name, password)),
            })
        };
        let relays = file.take("relays").ok()?.list().ok()?.map(relay).collect::<Option<_>>()?;
        Some(Self { relays, site: file.text("site"), is_unreadable: false })
    }
}
