//! The forms in which an evening has been stored, in a save and in a guest's copy of a room. A
//! released one never changes: a new field needs a new module. They share only ids, the rules' own
//! stored types and plain enums, which may gain variants at their end and nothing else.

pub mod evening_1;
pub mod evening_2;
