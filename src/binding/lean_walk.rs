//! A walk that holds memory only while it is under way.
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
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;

thread_local! {
    static LAST_FINISHED: RefCell<Option<(Problem, Box<Walk>)>> = const { RefCell::new(None) };
    /// Every walk lays its grid out here, for JavaScript to copy. So a step allocates nothing.
    static OUTGOING: Cell<Vec<f64>> = const { Cell::new(Vec::new()) };
}

pub struct LeanWalk {
    pub problem: Problem,
    pub hop: u32,
    pub survival: f64,
    walk: Option<Box<Walk>>,
    was_replayed: bool,
}

impl LeanWalk {
    pub fn new(problem: Problem) -> Self {
        Self { problem, hop: 0, survival: 1.0, walk: None, was_replayed: false }
    }

    pub fn is_finished(&self) -> bool {
        self.hop == self.problem.k
    }

    /// Goes to a hop of at most k, and lends its grid to `read`. After an error, nothing has moved.
    pub fn visit<T>(&mut self, hop: u32, read: impl FnOnce(&[f64]) -> T) -> Result<T, JsValue> {
        let outgoing = self.lay_out(hop)?;
        let result = read(&outgoing[..self.problem.size.squares()]);
        OUTGOING.set(outgoing);
        Ok(result)
    }

    fn lay_out(&mut self, hop: u32) -> Result<Vec<f64>, JsValue> {
        let mut walk = match self.walk.take() {
            Some(walk) => walk,
            None => self.recover_walk(hop)?,
        };
        walk.go_to(hop);
        (self.hop, self.survival) = (hop, walk.survival());
        let mut outgoing = OUTGOING.take();
        walk.write_grid(&mut outgoing);

        if self.is_finished() && !self.was_replayed {
            LAST_FINISHED.set(Some((self.problem, walk)));
        } else {
            self.walk = Some(walk);
        }
        Ok(outgoing)
    }

    #[cold]
    fn recover_walk(&mut self, hop: u32) -> Result<Box<Walk>, JsValue> {
        let is_ours = |(problem, _): &mut (Problem, _)| *problem == self.problem;
        if self.is_finished()
            && let Some((_, walk)) = LAST_FINISHED.with_borrow_mut(|slot| slot.take_if(is_ours))
        {
            return Ok(walk);
        }
        let squares = self.problem.size.squares();
        enlarge_outgoing(squares)?;
        make_room(squares)?;
        self.was_replayed = hop > 0 && hop == self.hop;
        Ok(Box::new(Walk::start(self.problem)))
    }
}

fn enlarge_outgoing(squares: usize) -> Result<(), JsValue> {
    let outgoing = OUTGOING.take();
    let is_large_enough = outgoing.len() >= squares;
    OUTGOING.set(outgoing);
    if !is_large_enough {
        make_room(squares)?;
        OUTGOING.set(vec![0.0; squares.next_power_of_two()]);
    }
    Ok(())
}
