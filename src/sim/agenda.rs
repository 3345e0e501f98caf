//! What is due, by time and then by the order in which it was put down.

use std::collections::BTreeMap;

use crate::model::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket {
    pub due: Millis,
    sequence: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Agenda<T> {
    items: BTreeMap<Ticket, T>,
    issued: u64,
}

impl<T> Default for Agenda<T> {
    fn default() -> Self {
        Self { items: BTreeMap::new(), issued: 0 }
    }
}

impl<T> Agenda<T> {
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

    pub fn iter(&self) -> impl Iterator<Item = (Millis, &T)> {
        self.items.iter().map(|(ticket, item)| (ticket.due, item))
    }
}
