//! What is due, by time and then by the order in which it was put down.

use std::collections::BTreeMap;

use crate::model::Millis;

/// An item's place in an [`EventQueue`], by which it can be cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sim) struct Ticket {
    pub due: Millis,
    sequence: u64,
}

/// Items that fall due in virtual time.
#[derive(Clone)]
pub(in crate::sim) struct EventQueue<T> {
    items: BTreeMap<Ticket, T>,
    issued: u64,
}

impl<T> Default for EventQueue<T> {
    fn default() -> Self {
        Self { items: BTreeMap::new(), issued: 0 }
    }
}

impl<T> EventQueue<T> {
    pub fn add(&mut self, due: Millis, item: T) -> Ticket {
        self.issued += 1;
        let ticket = Ticket { due, sequence: self.issued };
        self.items.insert(ticket, item);
        ticket
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        self.items.remove(&ticket);
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.items.first_key_value().map(|(ticket, _)| ticket.due)
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop_first().map(|(_, item)| item)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.values()
    }
}
