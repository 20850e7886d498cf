// Benchdata writes the inputs of the benchmarks that dpad cannot make:
//
//	benchdata gzip IN OUT     as the game wrote it before zips
//	benchdata crowd IN OUT    with 20,000 actors
//	benchdata oldpack IN OUT  twenty times, as the game packed it before zips
//	benchdata photo OUT       a simulated 12-megapixel photo of a drawing
//	benchdata mazes FOLDER    mazes of 100 and of 150 actors, and the hub
package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"image"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"doodlepad/doodads"
	"doodlepad/internal/safefile"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/paper/papertest"
	"doodlepad/play/route/maze"
)

func main() {
	if len(os.Args) == 3 && os.Args[1] == "photo" {
		err := os.WriteFile(os.Args[2], papertest.Take(papertest.PhonePhoto).JPEG, 0o644)
		if err != nil {
			log.Fatal(err)
		}
		return
	}
	if len(os.Args) == 3 && os.Args[1] == "mazes" {
		writeMazes(os.Args[2])
		return
	}
	writers := map[string]func(io.Writer, *levelio.Drawing) error{"gzip": writeGzip,
		"crowd": writeCrowd, "oldpack": writeOldPack}
	if len(os.Args) != 4 || writers[os.Args[1]] == nil {
		log.Fatal("usage: benchdata gzip|crowd|oldpack IN OUT, or benchdata photo|mazes OUT")
	}
	level, err := levelio.Open(context.Background(), os.Args[2])
	if err == nil {
		_, err = safefile.Options{}.Write(os.Args[3], func(w io.Writer) error { return writers[os.Args[1]](w, level) })
	}
	if err != nil {
		log.Fatal(err)
	}
}

func writeGzip(w io.Writer, level *levelio.Drawing) error {
	pixels, chunkMap := level.Looks(), []byte(`"chunks":{`)
	err := chunk.Sweep(context.Background(), pixels, chunk.World, func(at chunk.Coord, blob chunk.Blob) error {
		chunkMap = fmt.Appendf(chunkMap, `"%d,%d":`, at.X, at.Y)
		chunkMap = chunk.JSON.Append(chunkMap, blob, at.Rect(pixels.Size()))
		chunkMap = append(chunkMap, ',')
		return nil
	})
	if err != nil {
		return err
	}
	header, err := level.MarshalHeader()
	if err != nil {
		return err
	}
	packer := gzip.NewWriter(w)
	chunkMap = append(bytes.TrimSuffix(chunkMap, []byte(",")), '}')
	_, err = packer.Write(bytes.Replace(header, []byte(`"chunks":{}`), chunkMap, 1))
	if err != nil {
		return err
	}
	return packer.Close()
}

func writeOldPack(w io.Writer, level *levelio.Drawing) error {
	var file bytes.Buffer
	err := writeGzip(&file, level)
	if err != nil {
		return err
	}
	out := zip.NewWriter(w)
	add := func(name string, data []byte) error {
		member, err := out.Create(name)
		if err == nil {
			_, err = member.Write(data)
		}
		return err
	}
	var entries []string
	for i := range 20 {
		entries = append(entries, fmt.Sprintf(`{"filename": "%d.level"}`, i))
		err := add(fmt.Sprintf("levels/%d.level", i), file.Bytes())
		if err != nil {
			return err
		}
	}
	err = add("index.json", []byte(`{"levels": [`+strings.Join(entries, ",")+`]}`))
	if err != nil {
		return err
	}
	return out.Close()
}

func writeCrowd(w io.Writer, level *levelio.Drawing) error {
	random, catalogue := rand.New(rand.NewPCG(1, 2)), doodads.Catalogue()
	level.Actors = nil
	for i := range 20_000 {
		level.Actors = append(level.Actors,
			&levelio.Actor{ID: fmt.Sprintf("%05d", i), Filename: catalogue[i%len(catalogue)].Filename,
				Point: image.Pt(random.IntN(level.PageSize.X), random.IntN(level.PageSize.Y))})
	}
	return levelio.Write(context.Background(), w, level, levelio.WriteOptions{})
}

func writeMazes(folder string) {
	levels := map[string]*levelio.Drawing{
		"maze-100.level": maze.Medium(1).Build(),
		"maze-150.level": maze.Dense(3).Build(),
		"hub.level":      maze.Hub(1),
	}
	for name, level := range levels {
		_, err := safefile.Options{}.Write(filepath.Join(folder, name), func(w io.Writer) error {
			return levelio.Write(context.Background(), w, level, levelio.WriteOptions{})
		})
		if err != nil {
			log.Fatal(err)
		}
	}
}
