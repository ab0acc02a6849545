// Package hullwire is the Go client of the hullwire collision query server.
//
// [Connect] gives a [Client], which stores shapes and answers stateless batches with
// [Client.Collide]. A [Scene] remembers its bodies, so that a [Scene.Step] sends only what moved.
// Both are safe for concurrent use.
//
// Bulk data is slices of fixed-size values, which cross the wire as they lie in memory. A request's
// slices may be changed as soon as the call returns. A result's slices belong to the caller.
//
// A failure is an [*Error], which matches the package's Err values under [errors.Is].
package hullwire
