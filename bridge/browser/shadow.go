package browser

// domNode is a node of DevTools' tree, which shows closed shadow roots too.
type domNode struct {
	BackendNodeID   int
	ShadowRootType  string
	Children        []domNode
	ShadowRoots     []domNode
	ContentDocument *domNode
}

// revealClosedRoots tells the agents of the closed shadow roots that a document's
// HTML declares. Those that scripts attach, the agents see for themselves.
func (t *tab) revealClosedRoots(requestID string) error {
	found, err := t.cdp.Send("Network.searchInResponseBody", params{"requestId": requestID, "query": `shadowrootmode=.?closed`, "isRegex": true})
	if err != nil || len(field[[]any](found, "result")) == 0 {
		return err
	}
	if err := t.page.WaitForLoadState(); err != nil {
		return err
	}
	var tree struct{ Root domNode }
	if err := send(t.cdp, "DOM.getDocument", params{"depth": -1, "pierce": true}, &tree); err != nil {
		return err
	}
	for _, root := range tree.Root.closedRoots() {
		resolved, err := t.cdp.Send("DOM.resolveNode", params{"backendNodeId": root})
		if err != nil {
			continue // removed meanwhile
		}
		_, _ = t.cdp.Send("Runtime.callFunctionOn", params{
			"objectId":            field[string](resolved, "object", "objectId"),
			"functionDeclaration": "function () { sandworldAgent.rememberRoot(this) }",
		})
	}
	return send(t.cdp, "DOM.disable", nil, nil)
}

func (n *domNode) closedRoots() (ids []int) {
	if n.ShadowRootType == "closed" {
		ids = append(ids, n.BackendNodeID)
	}
	for _, inner := range append(n.ShadowRoots, n.Children...) {
		ids = append(ids, inner.closedRoots()...)
	}
	if n.ContentDocument != nil {
		ids = append(ids, n.ContentDocument.closedRoots()...)
	}
	return ids
}
