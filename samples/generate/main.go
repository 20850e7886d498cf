// Command generate draws the sample level and the sample pack, the same each time, and saves them in the current folder.
package main

import (
	"bytes"
	"context"
	"log"
	"os"

	"doodlepad/levelio"
)

func main() {
	ctx := context.Background()
	d, err := firstSteps()
	if err == nil {
		_, err = levelio.Save(ctx, "first-steps.level", d, levelio.SaveOptions{NoBackup: true})
	}
	var file bytes.Buffer
	if err == nil {
		err = writePack(ctx, &file)
	}
	if err == nil {
		err = os.WriteFile("sketchbook.levelpack", file.Bytes(), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
