use room::{Code, Farewell, Input, Output, SocketId};

/// The rooms that this device has closed or left, until each has been told so.
#[derive(Default)]
pub(super) struct Farewells(Vec<Farewell>);

impl Farewells {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, farewell: Farewell) {
        self.0.push(farewell);
    }

    pub fn hear(&mut self, input: &Input, now: u64) {
        self.0.iter_mut().for_each(|farewell| farewell.handle(input.clone(), now));
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        let outputs = self.0.iter_mut().flat_map(Farewell::take_outputs).collect();
        self.0.retain(|farewell| !farewell.is_finished());
        outputs
    }

    /// Stops saying goodbye to this room. Returns the sockets to close.
    pub fn take_back(&mut self, code: Code) -> Vec<SocketId> {
        self.0
            .extract_if(.., |it| it.left_room() == Some(code))
            .flat_map(Farewell::cut_short)
            .collect()
    }
}
