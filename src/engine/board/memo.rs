//! Remembering what a recursive function gave for each position.

use std::cell::RefCell;
use std::collections::HashMap;

use super::Position;

pub struct Memo<T>(RefCell<HashMap<Position, T>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    /// The value of `position`. The first time, `work_out` gives it, and may ask for other ones.
    pub fn get_or(&self, position: Position, work_out: impl FnOnce() -> T) -> T {
        if let Some(&known) = self.0.borrow().get(&position) {
            return known;
        }
        let value = work_out();
        self.0.borrow_mut().insert(position, value);
        value
    }
}
