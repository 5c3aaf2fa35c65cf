package generate

import (
	"cmp"
	"slices"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
)

// A stage is the positions that kings' steps alone lead to: the men stand still, and the kings are anywhere, with
// either side to move. Every other move leaves the stage for good, and resets the draw count.
type stage struct {
	blackMen, redMen     board.Set
	blackKings, redKings int
}

// stages lists an ending's stages, with Black as the material's side to move. Each comes after all that a man's move
// leads to.
func stages(m endgame.Material) (all []stage) {
	for _, black := range endgame.Placements(m.Men, board.All&^board.RedBackRow) {
		for _, red := range endgame.Placements(m.FoeMen, board.All&^board.BlackBackRow&^black) {
			all = append(all, stage{blackMen: black, redMen: red, blackKings: m.Kings, redKings: m.FoeKings})
		}
	}
	advance := func(s stage) int { return rowsAdvanced(s.blackMen) + rowsAdvanced(s.redMen.Turned()) }
	slices.SortFunc(all, func(a, b stage) int { return cmp.Compare(advance(b), advance(a)) })
	return all
}

func rowsAdvanced(blackMen board.Set) (rows int) {
	for ; blackMen != 0; blackMen = blackMen.Rest() {
		rows += (blackMen.Number() - 1) / 4
	}
	return rows
}

// A solution holds the verdicts of one stage. The zero solution is ready to solve, and reuses its memory.
type solution struct {
	stage stage
	// placements lists the placements of each number of kings, by rank.
	placements [endgame.MostPieces][]board.Set
	black, red []board.Set
	verdicts   []endgame.Verdict
	// openMoves counts an undecided position's moves that are not yet known to lose. It is zero for any other.
	openMoves []uint8
	// decided is the entries that are won or lost, nearest first.
	decided []int32
}

// begin makes every position of the stage a draw.
func (s *solution) begin(st stage) {
	for _, kings := range [...]int{st.blackKings, st.redKings} {
		if s.placements[kings] == nil {
			s.placements[kings] = endgame.Placements(kings, board.All)
		}
	}
	s.stage, s.black, s.red = st, s.placements[st.blackKings], s.placements[st.redKings]
	s.verdicts = zeroed(s.verdicts, 2*len(s.black)*len(s.red))
}

func zeroed[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	clear(old[:n])
	return old[:n]
}

func (s *solution) entry(turn board.Side, black, red int) int {
	return (int(turn)*len(s.black)+black)*len(s.red) + red
}

// all yields each position of the stage with its verdict.
func (s *solution) all(yield func(board.Position, endgame.Verdict) bool) {
	s.each(func(entry int, p board.Position) bool { return yield(p, s.verdicts[entry]) })
}

func (s *solution) each(yield func(entry int, p board.Position) bool) {
	men := s.stage.blackMen | s.stage.redMen
	for turn := board.Black; turn <= board.Red; turn++ {
		for b, black := range s.black {
			if black&men != 0 {
				continue
			}
			for r, red := range s.red {
				if red&(men|black) == 0 &&
					!yield(s.entry(turn, b, r), board.New(s.stage.blackMen|black, s.stage.redMen|red, black|red, turn)) {
					return
				}
			}
		}
	}
}
