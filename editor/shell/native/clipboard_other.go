//go:build !linux

package native

import "golang.design/x/clipboard"

func (Clipboard) Picture() []byte {
	if clipboard.Init() != nil {
		return nil
	}
	return clipboard.Read(clipboard.FmtImage)
}
