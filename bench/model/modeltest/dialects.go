package modeltest

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Each reply reports 100 tokens of prompt, 60 of them from a cache, and 30 of output, 20 of them thoughts.

func callID(signature string, i int) string { return fmt.Sprintf("call_%x_%d", signature[:6], i) }

// parsed gives arguments for a provider that can only send an object.
func parsed(arguments string) Object {
	fields := Object{}
	_ = json.Unmarshal([]byte(arguments), &fields)
	return fields
}

var claude = dialect{
	keyVariable: "ANTHROPIC_API_KEY", keyHeader: "Authorization", history: "messages", bound: []string{"system", "tools"},
	check: func(body Object) error {
		return errors.Join(want(object(body["thinking"])["budget_tokens"] == nil, "thinking takes no budget"), want(body["cache_control"] != nil, "nothing is cached"))
	},
	read: func(message Object) (e entry, err error) {
		e.model = message["role"] == "assistant"
		for i, item := range list(message["content"]) {
			switch block := object(item); block["type"] {
			case "thinking":
				e.signature = text(block["signature"])
			case "tool_use":
				e.calls = append(e.calls, text(block["id"]))
			case "tool_result":
				e.answers, err = append(e.answers, text(block["tool_use_id"])), errors.Join(err, want(i == len(e.answers), "results come first"))
			case "text":
				err = errors.Join(err, want(block["text"] != "", "a text block may not be empty"))
			}
		}
		return e, err
	},
	reply: func(say Say, signature string) Object {
		content, reason := []Object{{"type": "thinking", "thinking": "Hm.", "signature": signature}}, "end_turn"
		if say.Text != "" {
			content = append(content, Object{"type": "text", "text": say.Text})
		}
		for i, call := range say.Calls {
			content, reason = append(content, Object{"type": "tool_use", "id": callID(signature, i), "name": call[0], "input": parsed(call[1])}), "tool_use"
		}
		if say.Refuse {
			reason = "refusal"
		}
		return Object{"type": "message", "role": "assistant", "content": content, "stop_reason": reason,
			"usage": Object{"input_tokens": 40, "cache_read_input_tokens": 60, "output_tokens": 30}}
	},
}

var openAI = dialect{
	keyVariable: "OPENAI_API_KEY", keyHeader: "Authorization", history: "input", bound: []string{"instructions", "tools"},
	check: func(body Object) error {
		return want(body["store"] == false && body["include"] != nil, "reasoning must be asked for encrypted, and not be stored")
	},
	read: func(item Object) (entry, error) {
		switch {
		case item["type"] == "reasoning":
			return entry{model: true, signature: text(item["encrypted_content"])}, nil
		case item["type"] == "function_call":
			return entry{model: true, calls: []string{text(item["call_id"])}}, nil
		case item["type"] == "function_call_output":
			return entry{answers: []string{text(item["call_id"])}}, nil
		case item["role"] == "assistant":
			return entry{model: true}, want(item["phase"] != nil, "a message lost its phase")
		}
		return entry{}, nil
	},
	reply: func(say Say, signature string) Object {
		output := []Object{{"type": "reasoning", "id": "rs_1", "summary": []Object{}, "encrypted_content": signature}}
		part := Object{"type": "output_text", "text": say.Text}
		if say.Refuse {
			part = Object{"type": "refusal", "refusal": "No."}
		}
		if say.Text != "" || say.Refuse {
			output = append(output, Object{"type": "message", "role": "assistant", "phase": "commentary", "content": []Object{part}})
		}
		for i, call := range say.Calls {
			output = append(output, Object{"type": "function_call", "call_id": callID(signature, i), "name": call[0], "arguments": call[1]})
		}
		return Object{"status": "completed", "output": output,
			"usage": Object{"input_tokens": 100, "input_tokens_details": Object{"cached_tokens": 60}, "output_tokens": 30}}
	},
}

var gemini = dialect{
	keyVariable: "GEMINI_API_KEY", keyHeader: "X-Goog-Api-Key", history: "contents", bound: []string{"systemInstruction", "tools"},
	check: func(Object) error { return nil },
	read: func(content Object) (e entry, err error) {
		e.model = content["role"] == "model"
		for i, item := range list(content["parts"]) {
			part := object(item)
			if i == 0 {
				e.signature = text(part["thoughtSignature"])
			}
			if call := object(part["functionCall"]); call != nil {
				e.calls = append(e.calls, text(call["name"]))
			} else if response := object(part["functionResponse"]); response != nil {
				e.answers = append(e.answers, text(response["name"]))
			}
		}
		return e, want(len(e.answers) == 0 || len(e.answers) == len(list(content["parts"])), "an image belongs inside its function response")
	},
	reply: func(say Say, signature string) Object {
		var parts []Object
		if say.Text != "" || say.Calls == nil {
			parts = append(parts, Object{"text": say.Text})
		}
		for _, call := range say.Calls {
			parts = append(parts, Object{"functionCall": Object{"name": call[0], "args": parsed(call[1])}})
		}
		parts[0]["thoughtSignature"] = signature
		reason := map[bool]string{false: "STOP", true: "SAFETY"}[say.Refuse]
		return Object{"candidates": []Object{{"content": Object{"role": "model", "parts": parts}, "finishReason": reason}},
			"usageMetadata": Object{"promptTokenCount": 100, "cachedContentTokenCount": 60, "candidatesTokenCount": 10, "thoughtsTokenCount": 20}}
	},
}

var compat = dialect{
	keyVariable: "COMPAT_API_KEY", keyHeader: "Authorization", history: "messages", bound: []string{"tools"},
	check: func(Object) error { return nil },
	read: func(message Object) (e entry, err error) {
		e.model, e.signature = message["role"] == "assistant", text(message["reasoning_content"])
		for _, call := range list(message["tool_calls"]) {
			e.calls = append(e.calls, text(object(call)["id"]))
			err = errors.Join(err, want(json.Valid([]byte(text(object(object(call)["function"])["arguments"]))), "arguments in the history must be JSON"))
		}
		if message["role"] == "tool" {
			e.answers, err = []string{text(message["tool_call_id"])}, want(list(message["content"]) == nil, "a tool message takes only text")
		}
		return e, err
	},
	reply: func(say Say, signature string) Object {
		var calls []Object
		for i, call := range say.Calls {
			calls = append(calls, Object{"id": callID(signature, i), "type": "function", "function": Object{"name": call[0], "arguments": call[1]}})
		}
		message := Object{"role": "assistant", "content": say.Text, "reasoning_content": signature, "tool_calls": calls}
		return Object{"choices": []Object{{"message": message, "finish_reason": map[bool]string{false: "stop", true: "content_filter"}[say.Refuse]}},
			"usage": Object{"prompt_tokens": 100, "prompt_tokens_details": Object{"cached_tokens": 60}, "completion_tokens": 30}}
	},
}
