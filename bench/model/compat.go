package model

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/packages/param"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// compat is any server with OpenAI's Chat Completions API. It has a key of its own, so OpenAI's never goes to a stranger.
var compat = provider{
	keys: []string{"COMPAT_API_KEY"}, efforts: effortWords,
	connect: func(c config) (Model, error) {
		if c.baseURL == "" {
			return nil, errors.New("compat needs --base-url, such as http://localhost:11434/v1")
		}
		// A service made without a client reads none of OpenAI's variables.
		service := openai.NewChatCompletionService(openAIOptions(c)...)
		return func(system string, tools []wire.Tool) Conversation {
			params := openai.ChatCompletionNewParams{
				Model: c.model, Messages: []openai.ChatCompletionMessageParamUnion{openai.SystemMessage(system)}, ReasoningEffort: openai.ReasoningEffort(c.effort),
			}
			for _, tool := range tools {
				params.Tools = append(params.Tools, openai.ChatCompletionFunctionTool(openai.FunctionDefinitionParam{
					Name: tool.Name, Description: openai.String(tool.Description), Parameters: schemaOf(tool),
				}))
			}
			return &compatConversation{c, &service, params}
		}, nil
	},
}

type compatConversation struct {
	config
	service *openai.ChatCompletionService
	params  openai.ChatCompletionNewParams
}

func (c *compatConversation) Send(ctx context.Context, input Input) (Reply, error) {
	// A tool message takes no image, so the images follow in a user message.
	var parts []Part
	for _, result := range input.Results {
		if c.params.Messages = append(c.params.Messages, openai.ToolMessage(result.Text, result.ID)); result.Image != nil {
			parts = append(parts, Part{"The screen after " + result.Name + ":", result.Image})
		}
	}
	if parts = append(parts, input.Message...); parts != nil {
		c.params.Messages = append(c.params.Messages, userMessage(parts))
	}

	completion, err := c.service.New(ctx, c.params)
	if err != nil {
		return Reply{}, c.openAIFailure(err)
	} else if len(completion.Choices) == 0 {
		return Reply{}, c.failure(0, fmt.Errorf("the answer has no choices: %s", completion.RawJSON()))
	}
	choice, usage := completion.Choices[0], completion.Usage
	cached := usage.PromptTokensDetails.CachedTokens
	reply := Reply{
		Text: choice.Message.Content, Refused: choice.Message.Refusal != "" || choice.FinishReason == "content_filter",
		Tokens: results.Tokens{Input: usage.PromptTokens - cached, CacheRead: cached, Output: usage.CompletionTokens},
	}
	return reply, c.remember(choice.Message, &reply)
}

// remember adds the model's turn to the history with any fields of the server's own, such as its
// reasoning, and reads its calls. What a server would refuse to be sent back is mended.
func (c *compatConversation) remember(message openai.ChatCompletionMessage, reply *Reply) error {
	var turn map[string]any
	if err := json.Unmarshal([]byte(message.RawJSON()), &turn); err != nil || turn == nil {
		return c.failure(0, errors.New("the answer has no message"))
	}
	reply.Reasoning, _ = cmp.Or(turn["reasoning_content"], turn["reasoning"]).(string)
	calls, _ := turn["tool_calls"].([]any)
	for i, call := range message.ToolCalls {
		id := cmp.Or(call.ID, fmt.Sprintf("call_%d_%d", len(c.params.Messages), i))
		reply.Calls = append(reply.Calls, Call{id, call.Function.Name, call.Function.Arguments})
		if kept, ok := calls[i].(map[string]any); ok {
			if kept["id"] = id; !json.Valid([]byte(call.Function.Arguments)) {
				kept["function"] = map[string]string{"name": call.Function.Name, "arguments": "{}"}
			}
		}
	}
	if len(calls) == 0 {
		delete(turn, "tool_calls")
		turn["content"] = cmp.Or(message.Content, "(nothing)")
	}
	maps.DeleteFunc(turn, func(_ string, value any) bool { return value == nil })
	c.params.Messages = append(c.params.Messages, param.Override[openai.ChatCompletionMessageParamUnion](turn))
	return nil
}

func userMessage(parts []Part) openai.ChatCompletionMessageParamUnion {
	var content []openai.ChatCompletionContentPartUnionParam
	var texts []string
	for _, part := range parts {
		if texts, content = append(texts, part.Text), append(content, openai.TextContentPart(part.Text)); part.Image != nil {
			content = append(content, openai.ImageContentPart(openai.ChatCompletionContentPartImageImageURLParam{URL: dataURL(part.Image)}))
		}
	}
	if len(content) == len(texts) { // servers of text-only models may take nothing but a string
		return openai.UserMessage(strings.Join(texts, "\n\n"))
	}
	return openai.UserMessage(content)
}
