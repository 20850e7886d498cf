package native

import (
	"reflect"
	"testing"

	"doodlepad/editor/shell"
)

func TestOnAMacTheFolderIsAURLAndAllFilesCanBeOpened(t *testing.T) {
	levels := shell.Files("Levels", "level")
	request := shell.Request{Folder: "/Users/zoë/My Levels #2/100%", Types: []shell.FileType{levels, shell.AllFiles}}
	if got := adapted(request, "darwin"); got.Folder != "file:///Users/zo%C3%AB/My%20Levels%20%232/100%25" ||
		got.Types != nil {
		t.Errorf("opening: %+v", got)
	}
	saving := shell.Request{Purpose: shell.FileToWrite, Types: []shell.FileType{levels}}
	if got := adapted(saving, "darwin"); !reflect.DeepEqual(got, saving) {
		t.Errorf("saving: %+v", got)
	}
	if got := adapted(request, "windows"); !reflect.DeepEqual(got, request) {
		t.Errorf("on Windows: %+v", got)
	}
}
