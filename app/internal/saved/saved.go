// Package saved is what a controller asks of storage. Package store provides it.
package saved

// Value keeps a value from one visit to the next, and tells the player itself when it cannot.
type Value[T any] interface {
	// Load hands the saved value to accept, unless it is the one that was last loaded or saved. A value that accept
	// refuses is set aside.
	Load(accept func(T) error)
	Save(T)
}

// Nowhere is a Value that remembers nothing.
type Nowhere[T any] struct{}

// Load finds nothing.
func (Nowhere[T]) Load(func(T) error) {}

// Save does nothing.
func (Nowhere[T]) Save(T) {}
