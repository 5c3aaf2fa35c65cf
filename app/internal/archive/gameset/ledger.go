package gameset

import (
	"encoding/json"
	"maps"
	"slices"

	"doublecorner/app/internal/game"
)

// Ticket names one request to change the library. The page sends a request again if its worker stops, and by the ticket
// the archive knows whether it has done that already.
type Ticket string

const (
	// maxReceipts is more requests than all tabs together have unanswered.
	maxReceipts = 8
	// maxApplied is how many changes are remembered besides those of the last request, for a tab that is behind.
	maxApplied = 32
)

// ledger is what the disk holds besides games. It is small, so a deletion can be written to a disk that is nearly full.
type ledger struct {
	// Deleted holds the games of the last deletion. They stay in their batches until the next.
	Deleted  map[game.ID]bool `json:"deleted,omitempty"`
	Receipts []receipt        `json:"receipts,omitempty"`
	// Applied holds the last changes that were made, oldest first. It names each one, since a change that is older than
	// these may still be new: an outbox can be recovered late, and a clock can be set back.
	Applied []Digest `json:"filed,omitempty"`
}

// receipt is the answer to a request that changed the library.
type receipt struct {
	Ticket Ticket          `json:"ticket"`
	Answer json.RawMessage `json:"answer"`
}

// decodeLedger reads a damaged ledger as an empty one, which loses no game.
func decodeLedger(text string) (l ledger) {
	if json.Unmarshal([]byte(text), &l) != nil {
		return ledger{}
	}
	return l
}

func (l ledger) clone() ledger {
	deleted := map[game.ID]bool{}
	maps.Copy(deleted, l.Deleted)
	return ledger{deleted, slices.Clone(l.Receipts), slices.Clone(l.Applied)}
}

// Once edits a draft and keeps the answer, or returns the answer that the ticket has already had.
func Once[A any](d *Draft, ticket Ticket, edit func(*Draft) (A, error)) (answer A, err error) {
	receipts := d.ledger.Receipts
	if i := slices.IndexFunc(receipts, func(r receipt) bool { return r.Ticket == ticket }); i >= 0 {
		err = json.Unmarshal(receipts[i].Answer, &answer)
		return answer, err
	}
	answer, err = edit(d)
	receipts = append(receipts, receipt{ticket, json.RawMessage(encodeJSON(answer))})
	d.ledger.Receipts = receipts[max(0, len(receipts)-maxReceipts):]
	return answer, err
}
