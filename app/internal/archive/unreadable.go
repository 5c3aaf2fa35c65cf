package archive

import (
	"context"
	"encoding/json"
)

// Texts are texts from local storage, by key.
type Texts map[string]string

// ExportUnreadable writes one file of what the app could not open, unchanged: some documents, and the records of the library
// unless they are all sound.
func (a *Archive) ExportUnreadable(_ context.Context, unopened Texts) (Exported, error) {
	file := struct {
		Format    string   `json:"format"`
		Documents Texts    `json:"documents,omitempty"`
		Records   [][]byte `json:"libraryRecords,omitempty"`
	}{Format: "Double Corner unopened data", Documents: unopened}
	if a.read() != nil || a.games.Damaged() {
		records, err := a.disk.Dump()
		if err != nil && len(unopened) == 0 {
			return Exported{}, err
		}
		file.Records = records
	}
	text, err := json.MarshalIndent(file, "", "\t")
	return Exported{File: a.files.Write(text)}, err
}
