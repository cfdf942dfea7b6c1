// Package procedures holds the routines, views and declarations: a folder for the engine and one for each shipped pipeline.
package procedures

import "embed"

// FS holds the folders.
//
//go:embed *
var FS embed.FS
