package line

// WithTurn lets the tests start with either side.
func (p Position) WithTurn(side Side) Position { return p.withTurn(side) }
