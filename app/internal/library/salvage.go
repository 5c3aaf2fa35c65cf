package library

import (
	"context"
	"encoding/json"
)

// Documents are texts from local storage, by key.
type Documents map[string]string

// Salvage writes one file of what the app could not open, unchanged: some documents, and the records of the library
// unless they are all sound.
func (a *Archive) Salvage(_ context.Context, unopened Documents) (Exported, error) {
	file := struct {
		Format    string    `json:"format"`
		Documents Documents `json:"documents,omitempty"`
		Records   [][]byte  `json:"libraryRecords,omitempty"`
	}{Format: "Double Corner unopened data", Documents: unopened}
	if a.refresh() != nil || a.damaged() {
		var err error
		if file.Records, err = a.disk.Dump(); err != nil && len(unopened) == 0 {
			return Exported{}, err
		}
	}
	text, err := json.MarshalIndent(file, "", "\t")
	return Exported{File: a.files.Write(text)}, err
}
