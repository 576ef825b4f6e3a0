//! What rooms need from the site: `relays.json`, which its owner may edit, and its address.

use room::Relay;
use serde::Deserialize;

#[derive(Default)]
pub(super) struct Site {
    relays: RelayList,
    /// What links begin with, if others could open the page.
    pub(super) address: Option<String>,
}

#[derive(Default)]
enum RelayList {
    #[default]
    NotFetched,
    /// Rooms are still offered, so that opening one can say what is wrong.
    Unreadable,
    Read(Vec<Relay>),
}

#[derive(Default, Deserialize)]
struct File {
    relays: Vec<Entry>,
    /// The address to put in links, if it is not the one that the host opened.
    site: Option<String>,
}

#[derive(Deserialize)]
struct Entry {
    url: String,
    username: Option<String>,
    password: Option<String>,
}

impl Site {
    /// A site without the file has no relays.
    pub(super) fn learn(&mut self, json: &str, own_address: Option<String>) {
        let file =
            if json.trim().is_empty() { Ok(File::default()) } else { serde_json::from_str(json) };
        let Ok(File { relays, site }) = file else {
            return *self = Self { relays: RelayList::Unreadable, address: own_address };
        };
        let relay = |Entry { url, username, password }| Relay {
            url,
            login: username.map(|name| (name, password.unwrap_or_default())),
        };
        self.relays = RelayList::Read(relays.into_iter().map(relay).collect());
        self.address = own_address.map(|own| site.unwrap_or(own));
    }

    pub(super) fn relays(&self) -> Option<&[Relay]> {
        if let RelayList::Read(relays) = &self.relays { Some(relays) } else { None }
    }

    pub(super) const fn is_unreadable(&self) -> bool {
        matches!(self.relays, RelayList::Unreadable)
    }
}
