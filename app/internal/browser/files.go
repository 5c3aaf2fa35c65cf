package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// File is a file that the browser holds. The page and the worker can both open its Address.
type File struct {
	Name    string
	Size    int64
	Address string
}

// TextFile makes a file of a text.
func TextFile(name, text string) File {
	return fileOf(name, app.Window().Get("Blob").New([]any{text}, map[string]any{"type": "application/octet-stream"}))
}

// HasFiles reports whether what is being dragged or pasted holds files.
func HasFiles(transfer app.Value) bool {
	return transfer.Truthy() && transfer.Get("types").Call("includes", "Files").Bool()
}

// FilesIn lists the files of an input, a drop or a paste. The browser empties its own list after the event.
func FilesIn(holder app.Value) (files []File) {
	list := holder.Get("files")
	for i := range list.Length() {
		files = append(files, fileOf(list.Index(i).Get("name").String(), list.Index(i)))
	}
	return files
}

func fileOf(name string, blob app.Value) File {
	return File{name, int64(blob.Get("size").Float()), app.Window().Get("URL").Call("createObjectURL", blob).String()}
}
