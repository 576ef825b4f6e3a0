use std::cell::RefCell;

use app::Place;
use yew::NodeRef;

/// The `NodeRef` for each [`Place`]. A component attaches it, and an effect uses it.
#[derive(Default)]
pub struct Places(RefCell<Vec<(Place, NodeRef)>>);

impl Places {
    pub fn get(&self, place: Place) -> NodeRef {
        let mut places = self.0.borrow_mut();
        let index = places.iter().position(|(known, _)| *known == place).unwrap_or_else(|| {
            places.push((place, NodeRef::default()));
            places.len() - 1
        });
        places[index].1.clone()
    }
}
