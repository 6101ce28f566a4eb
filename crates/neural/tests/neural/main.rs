//! The judge on a tiny model, its downloads from a server on loopback, and on request the real model.

mod hub;
mod judge;
mod model;
mod published;
mod reference;
mod tiny;
