//! The book's figures: the numbers that they show, and how they answer the reader.

mod any_chapter;
mod chain;
mod explorer;
mod kit;
mod point;
mod scene_model;
mod shown;
mod three_dimensions;
