//go:build !js

package site

// removals is everything of go-app's package app that the bundle is built without. Using any of it in the app is a
// compile error in the site's build.
var removals = []removal{
	// The server. The linker would drop its code, but keep what net/http and crypto/tls set up.
	{
		files: []string{"http.go", "wasm.go"},
		declarations: []string{
			"LocalDir", "localResourceResolver", "PrefixedLocation", "prefixedResourceResolver", "GitHubPages",
		},
	},
	// Shared state. It links ciphers and UUIDs, and at start-up sweeps the whole origin's local storage, which deletes
	// the expired entries of other go-app sites, and ends the program where storage is blocked.
	{
		files: []string{"state.go", "crypto.go"},
		declarations: []string{
			"Context.ObserveState", "Context.GetState", "Context.SetState", "Context.DelState",
			"Context.observeState", "Context.getState", "Context.setState", "Context.delState",
			"Context.DeviceID", "Context.Encrypt", "Context.Decrypt", "Context.cryptoKey", "engineX.states",
		},
		statements: map[string][]string{
			"engineX.baseContext":  {"observeState:", "getState:", "setState:", "delState:"},
			"engineX.Start":        {"e.states.CleanupExpiredPersistedStates()"},
			"engineX.processFrame": {"e.states.Cleanup()"},
		},
	},
	// Routes by regular expression, which link every table of Unicode.
	{
		declarations: []string{"RouteWithRegexp", "regexpRoute", "router.routeWithRegexp", "router.routesWithRegexp"},
		statements: map[string][]string{
			"router.routed":          {"range r.routesWithRegexp"},
			"router.createComponent": {"range r.routesWithRegexp"},
		},
	},
	// Actions. The app's components are handed the functions that they call.
	{
		declarations: []string{
			"Handle", "actionManager", "actionHandler", "actionHandlerKey", "engineX.actions",
			"Context.Handle", "Context.NewAction", "Context.NewActionWithValue", "Context.handleAction", "Context.postAction",
		},
		statements: map[string][]string{
			"engineX.baseContext":  {"handleAction:", "postAction:"},
			"engineX.Load":         {"range e.asynchronousActionHandlers"},
			"engineX.processFrame": {"e.actions.Cleanup()"},
		},
	},
	// Listeners for go-app's own loader, which the site does not serve, and for links and history, which the shell follows.
	{
		files: []string{"browser.go"},
		declarations: []string{
			"engineX.browser", "engineX.initBrowser", "engineX.notifyComponentEvent",
			"Context.AppUpdateAvailable", "Context.appUpdatable", "Context.Navigate", "Context.NavigateTo", "Context.navigate",
		},
		statements: map[string][]string{
			"newEngine":           {"engine.initBrowser()"},
			"engineX.baseContext": {"appUpdatable:", "navigate:"},
		},
	},
	// Scrolling to a fragment, writing history and the page for a wrong path. The site has one page, and its fragments
	// name screens.
	{
		declarations: []string{"notFound.Render", "notFound.OnMount"},
		statements: map[string][]string{
			"engineX.Navigate": {"Window().ScrollToID()", "Window().addHistory()"},
		},
	},
	// Noting the pointer's place at every event.
	{statements: map[string][]string{"nodeManager.mountHTMLEventHandler": {"trackMousePosition()"}}},
	// Its own access to web storage and to the document's head.
	{
		declarations: []string{
			"Context.LocalStorage", "Context.SessionStorage", "Context.localStorage", "Context.sessionStorage",
			"Context.Page", "Context.page", "Context.ScrollTo", "engineX.page",
		},
		statements: map[string][]string{"engineX.baseContext": {"localStorage:", "sessionStorage:", "page:"}},
	},
	// Attributes and events that every element has and the app does not use. Their code is dropped anyway, but each
	// would stay in the method tables of forty elements. Attr and On do the same jobs.
	{
		declarations: ofEveryElement(
			"AccessKey", "ContentEditable", "DataSets", "Dir", "Draggable", "Lang", "Spellcheck", "Styles",
			"OnBlur", "OnContextMenu", "OnCopy", "OnCut", "OnDblClick", "OnFocus", "OnInvalid", "OnPaste", "OnReset",
			"OnScroll", "OnSearch", "OnSelect", "OnWheel", "OnKeyDown", "OnKeyPress", "OnKeyUp",
			"OnDrag", "OnDragEnd", "OnDragEnter", "OnDragLeave", "OnDragOver", "OnDragStart", "OnDrop",
			"OnMouseDown", "OnMouseEnter", "OnMouseLeave", "OnMouseMove", "OnMouseOut", "OnMouseOver", "OnMouseUp",
			"ID", "Title", "Textf",
		),
	},
}

// ofEveryElement names methods in each element's interface, such as HTMLDiv, and in its type, such as htmlDiv.
func ofEveryElement(methods ...string) []string {
	var names []string
	for _, method := range methods {
		names = append(names, "HTML*."+method, "html*."+method)
	}
	return names
}
