package eval

import "doublecorner/engine/internal/board"

// A Feature is something that can be true of a position, such as one arrangement of men in one part of the board.
type Feature uint32

// A pattern says of eight squares whether each is empty, the mover's or the opponent's. A band is two whole rows, and
// a window is four rows by four files; nine windows overlap to cover the board.
const (
	halfPatterns = 3 * 3 * 3 * 3
	patterns     = halfPatterns * halfPatterns
	windows      = 9
	bands        = 4

	sizes, crowns = 13, 6 // how many values an army's number of pieces and of kings can take
)

// Each kind of feature has a run of numbers, which starts here.
const (
	menWindows  Feature = 0
	menBands            = menWindows + windows*patterns
	armies              = menBands + bands*patterns
	freedoms            = armies + sizes*sizes*crowns*crowns
	runaways            = freedoms + 8*8*8
	kingWindows         = runaways + 16*16*4
	kingPosts           = kingWindows + windows*patterns

	// Features is how many features there are.
	Features = kingPosts + 2*32*patterns
)

// Active is room for the features of one position.
type Active [64]Feature

// Find lists the features of p, as the side to move sees them.
func (f *Active) Find(p board.Position) []Feature {
	if p.Turn() == board.Red {
		p = p.Turned()
	}
	own, foe, kings := p.Own(), p.Foe(), p.Kings()
	ownKings, foeKings := (own & kings).Count(), (foe & kings).Count()
	crowned := Feature(min(ownKings, 1)*2 + min(foeKings, 1))

	a, b, c, d := readBands(own&^kings, foe&^kings)
	putWindows((*[windows]Feature)(f[0:]), menWindows, a, b, c, d)
	f[9], f[10] = menBands+Feature(a>>48), menBands+patterns+Feature(b>>48)
	f[11], f[12] = menBands+2*patterns+Feature(c>>48), menBands+3*patterns+Feature(d>>48)
	f[13] = armies + Feature(((own.Count()*sizes+foe.Count())*crowns+min(ownKings, crowns-1))*crowns+min(foeKings, crowns-1))
	f[14] = freedoms + freedom(own, foe, kings)*4 + crowned
	f[15] = runaways + runaway(own, foe, kings)*4 + crowned
	if kings == 0 {
		return f[:16]
	}

	a, b, c, d = readBands(own&kings, foe&kings)
	putWindows((*[windows]Feature)(f[16:]), kingWindows, a, b, c, d)
	n := 16 + windows
	// A post is a king's square and side, with the men in the window round him.
	for ; kings != 0; kings = kings.Rest() {
		bit := kings.Bit() & 63
		post := posts[bit]
		f[n&63] = post.offset + Feature(foe>>bit&1)*32*patterns + f[post.window&63]
		n++
	}
	return f[:n]
}

// bandDigits turns a band's eight bits into four numbers in base 3, of 16 bits each: the band's part of the left,
// middle and right window, and the whole band.
var bandDigits = func() (digits [256]uint64) {
	for band := range digits {
		for lane, squares := range [][]int{{0, 1, 4, 5}, {1, 2, 5, 6}, {2, 3, 6, 7}, {0, 1, 2, 3, 4, 5, 6, 7}} {
			number := 0
			for _, square := range squares {
				number = 3*number + band>>square&1
			}
			digits[band] |= uint64(number) << (16 * lane)
		}
	}
	return digits
}()

func readBands(own, foe board.Set) (a, b, c, d uint64) {
	return bandDigits[uint8(own)] + 2*bandDigits[uint8(foe)], bandDigits[uint8(own>>9)] + 2*bandDigits[uint8(foe>>9)],
		bandDigits[uint8(own>>18)] + 2*bandDigits[uint8(foe>>18)], bandDigits[uint8(own>>27)] + 2*bandDigits[uint8(foe>>27)]
}

// putWindows joins each two neighbouring bands into three windows at once.
func putWindows(f *[windows]Feature, first Feature, a, b, c, d uint64) {
	near, middle, far := a*halfPatterns+b, b*halfPatterns+c, c*halfPatterns+d
	const n = patterns
	f[0], f[1], f[2] = first+Feature(uint16(near)), first+n+Feature(uint16(near>>16)), first+2*n+Feature(uint16(near>>32))
	f[3], f[4], f[5] = first+3*n+Feature(uint16(middle)), first+4*n+Feature(uint16(middle>>16)), first+5*n+Feature(uint16(middle>>32))
	f[6], f[7], f[8] = first+6*n+Feature(uint16(far)), first+7*n+Feature(uint16(far>>16)), first+8*n+Feature(uint16(far>>32))
}

// posts gives each square the window in whose middle it lies, and the offset from that window's feature to the post's.
var posts = func() (posts [64]struct{ window, offset Feature }) {
	third := [8]Feature{0, 0, 0, 1, 1, 2, 2, 2}
	for n := range Feature(32) {
		row, file := n/4, n%4*2+1-n/4%2
		post := &posts[board.Square(int(n+1)).Bit()]
		post.window = 3*third[row] + third[file]
		post.offset = kingPosts + n*patterns - (menWindows + post.window*patterns)
	}
	return posts
}()

// freedom counts, up to 7, the steps that each side's men can make without being taken, and notes whether the mover
// is threatened with a capture. Running out of safe steps decides many games, and no window sees it.
func freedom(own, foe, kings board.Set) Feature {
	empty, ownMen, foeMen, ownKings, foeKings := board.All&^(own|foe), own&^kings, foe&^kings, own&kings, foe&kings
	// On these squares a piece would be jumped along the one diagonal or the other.
	ownRisk4, ownRisk5 := foe>>4&(empty<<4)|foeKings<<4&(empty>>4), foe>>5&(empty<<5)|foeKings<<5&(empty>>5)
	foeRisk4, foeRisk5 := own<<4&(empty>>4)|ownKings>>4&(empty<<4), own<<5&(empty>>5)|ownKings>>5&(empty<<5)
	ownSteps := (empty&^(foe>>4|ownRisk5))>>4&ownMen | ((empty&^(foe>>5|ownRisk4))>>5&ownMen)<<32
	foeSteps := foeMen>>4&empty&^(own<<4|foeRisk5) | (foeMen>>5&empty&^(own<<5|foeRisk4))<<32
	return Feature((oneIfAny(own&(ownRisk4|ownRisk5))*8+min(ownSteps.Count(), 7))*8 + min(foeSteps.Count(), 7))
}

// runaway has a bit for each side and each of its last four rows, set if a man there has an unguarded path to a crown.
func runaway(own, foe, kings board.Set) Feature {
	empty, ownKings, foeKings := board.All&^(own|foe), own&kings, foe&kings
	open := empty &^ (foe>>4 | foe>>5 | foeKings<<4 | foeKings<<5)
	one := below(board.RedBackRow & empty)
	two := below(one & open)
	three := below(two & open)
	ownRunners := (one | two | three | below(three&open)) & own &^ kings

	open = empty &^ (own<<4 | own<<5 | ownKings>>4 | ownKings>>5)
	one = above(board.BlackBackRow & empty)
	two = above(one & open)
	three = above(two & open)
	foeRunners := (one | two | three | above(three&open)) & foe &^ kings
	return rowsHeld(ownRunners>>13)*16 + rowsHeld(foeRunners>>4)
}

// rowsHeld has a bit for each of four rows, which start at bits 0, 5, 9 and 14, that holds a square of s.
func rowsHeld(s board.Set) Feature {
	s |= s >> 1
	s |= s >> 2
	return Feature(s&1 | s>>4&2 | s>>7&4 | s>>11&8)
}

func below(s board.Set) board.Set { return s>>4 | s>>5 }
func above(s board.Set) board.Set { return s<<4 | s<<5 }

// oneIfAny is 1 if the set holds a square, and otherwise 0.
func oneIfAny(s board.Set) int { return int(-s >> 63) }

// Parents appends the wider features that f is a case of, numbered from [Features] up to [FeaturesAndParents].
// The trainer fits these too and then adds them in, so that a rare pattern starts from the worth of similar ones.
func Parents(list []Feature, f Feature) []Feature {
	const (
		halves    = Features
		squares   = halves + windows*2*halfPatterns
		armySizes = squares + 2*32
		armyKings = armySizes + sizes*sizes
	)
	switch {
	case f < menBands:
		first := halves + f/patterns*2*halfPatterns
		return append(list, first+f%patterns/halfPatterns, first+halfPatterns+f%halfPatterns)
	case f >= kingPosts:
		return append(list, squares+(f-kingPosts)/patterns)
	case f >= armies && f < freedoms:
		return append(list, armySizes+(f-armies)/(crowns*crowns), armyKings+(f-armies)%(crowns*crowns))
	}
	return list
}

// FeaturesAndParents is how many features there are, counting the wider ones.
const FeaturesAndParents = Features + windows*2*halfPatterns + 2*32 + sizes*sizes + crowns*crowns
