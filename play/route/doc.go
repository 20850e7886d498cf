// Package route searches a level for keys that win it.
package route
