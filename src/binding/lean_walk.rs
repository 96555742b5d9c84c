//! A walk that takes its working memory at first use, and gives it up when it finishes.
//!
//! JavaScript callers often never call `free()`, and garbage collection frees no wasm memory until
//! their task ends. So a loop over 100,000 walks would keep the working grids of them all. Here a
//! walk gets its grids at first use, and hands them to one shared slot when it finishes:
//!
//! ```text
//! a.seek(k)   a finishes, and its grids go to the slot.
//! a.grid()    They are read from the slot.
//! b.seek(k)   b's grids replace a's.
//! a.grid()    a is replayed. From then on it keeps its grids, so that this happens only once.
//! ```

use super::memory::make_room;
use crate::Walk;
use crate::problem::Problem;
use std::cell::Cell;
use wasm_bindgen::JsValue;

thread_local! {
    static LAST_FINISHED: Cell<Option<Box<Walk>>> = const { Cell::new(None) };
}

pub struct LeanWalk {
    pub problem: Problem,
    pub hop: u32,
    pub survival: f64,
    /// The working grids. They are `None` before first use, and after they have gone to `LAST_FINISHED`.
    walk: Option<Box<Walk>>,
    /// Whether the grids had to be recomputed to read the final grid again. If so, the walk keeps them.
    was_replayed: bool,
}

impl LeanWalk {
    pub fn new(problem: Problem) -> Self {
        Self { problem, hop: 0, survival: 1.0, walk: None, was_replayed: false }
    }

    pub fn is_finished(&self) -> bool {
        self.hop == self.problem.k
    }

    /// Moves to `hop`, which must be at most k, and writes its grid. On an error the walk stays where it
    /// was.
    pub fn go_to(&mut self, hop: u32, grid: &mut [f64]) -> Result<(), JsValue> {
        let mut walk = match self.walk.take() {
            Some(walk) => walk,
            None => self.recover_walk(hop)?,
        };
        walk.go_to(hop);
        walk.write_grid(grid);
        (self.hop, self.survival) = (hop, walk.survival());

        if self.is_finished() && !self.was_replayed {
            LAST_FINISHED.set(Some(walk));
        } else {
            self.walk = Some(walk);
        }
        Ok(())
    }

    /// Takes the grids back from `LAST_FINISHED` if they are for the same problem, or else starts a new
    /// walk.
    #[cold]
    fn recover_walk(&mut self, hop: u32) -> Result<Box<Walk>, JsValue> {
        if self.is_finished() {
            match LAST_FINISHED.take() {
                Some(walk) if walk.problem == self.problem => return Ok(walk),
                other => LAST_FINISHED.set(other),
            }
        }
        make_room(self.problem.size.squares())?;
        self.was_replayed = hop > 0 && hop == self.hop;
        Ok(Box::new(Walk::start(self.problem)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Limits;
    use wasm_bindgen_test::wasm_bindgen_test;

    fn finished(column: u32) -> LeanWalk {
        let mut walk = LeanWalk::new(Limits::FLOATING.check(3, 2, 0, column).unwrap());
        walk.go_to(2, &mut [0.0; 9]).unwrap();
        walk
    }

    #[wasm_bindgen_test]
    fn a_finished_walk_is_replayed_only_once_another_has_finished_and_then_keeps_its_grids() {
        let read = |walk: &mut LeanWalk| {
            walk.go_to(2, &mut [0.0; 9]).unwrap();
            [walk.was_replayed, walk.walk.is_some()]
        };
        let mut first = finished(0);
        assert_eq!([read(&mut first), read(&mut first)], [[false; 2]; 2]);
        let mut second = finished(1);
        assert_eq!([read(&mut first), read(&mut first)], [[true; 2]; 2]);
        assert_eq!(read(&mut second), [false; 2]);
    }
}
