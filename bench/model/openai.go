package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
	"github.com/openai/openai-go/v3/packages/param"
	"github.com/openai/openai-go/v3/responses"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

var openAI = provider{
	keys: []string{"OPENAI_API_KEY"}, efforts: effortWords,
	connect: func(c config) (Model, error) {
		client := openai.NewClient(openAIOptions(c)...)
		return func(system string, tools []wire.Tool) Conversation {
			// Nothing is stored there, so reasoning must come back encrypted to be sent again.
			params := responses.ResponseNewParams{
				Model: c.model, Instructions: openai.String(system), Store: openai.Bool(false),
				Include: []responses.ResponseIncludable{responses.ResponseIncludableReasoningEncryptedContent},
			}
			params.Reasoning.Effort = openai.ReasoningEffort(c.effort)
			for _, tool := range tools {
				params.Tools = append(params.Tools, responses.ToolUnionParam{OfFunction: &responses.FunctionToolParam{
					Name: tool.Name, Description: openai.String(tool.Description), Parameters: schemaOf(tool),
					Strict: openai.Bool(false), // a strict schema cannot have optional fields
				}})
			}
			return &openAIConversation{c, &client, params}
		}, nil
	},
}

func openAIOptions(c config) []option.RequestOption {
	options := []option.RequestOption{option.WithAPIKey(c.key), option.WithHTTPClient(c.http), option.WithMaxRetries(0)}
	if c.baseURL != "" {
		options = append(options, option.WithBaseURL(c.baseURL))
	}
	return options
}

func (c config) openAIFailure(err error) error {
	if apiErr, ok := errors.AsType[*openai.Error](err); ok {
		return c.failure(apiErr.StatusCode, fmt.Errorf("%d %s", apiErr.StatusCode, apiErr.RawJSON()))
	}
	return c.failure(0, err)
}

type openAIConversation struct {
	config
	client *openai.Client
	params responses.ResponseNewParams
}

func (c *openAIConversation) Send(ctx context.Context, input Input) (Reply, error) {
	items := &c.params.Input.OfInputItemList
	for _, result := range input.Results {
		item := responses.ResponseInputItemParamOfFunctionCallOutput(result.Text)
		if result.Image != nil {
			item = responses.ResponseInputItemParamOfFunctionCallOutput(responses.ResponseFunctionCallOutputItemListParam{
				{OfInputText: &responses.ResponseInputTextContentParam{Text: result.Text}},
				{OfInputImage: &responses.ResponseInputImageContentParam{ImageURL: openai.String(dataURL(result.Image)), Detail: "auto"}},
			})
		}
		item.OfFunctionCallOutput.CallID = openai.String(result.ID)
		*items = append(*items, item)
	}
	var message responses.ResponseInputMessageContentListParam
	for _, part := range input.Message {
		if message = append(message, responses.ResponseInputContentParamOfInputText(part.Text)); part.Image != nil {
			image := &responses.ResponseInputImageParam{ImageURL: openai.String(dataURL(part.Image)), Detail: "auto"}
			message = append(message, responses.ResponseInputContentUnionParam{OfInputImage: image})
		}
	}
	if message != nil {
		*items = append(*items, responses.ResponseInputItemParamOfMessage(message, responses.EasyInputMessageRoleUser))
	}

	response, err := c.client.Responses.New(ctx, c.params)
	if err != nil {
		return Reply{}, c.openAIFailure(err)
	} else if response.Status == responses.ResponseStatusFailed {
		return Reply{}, c.failure(0, errors.New(response.Error.RawJSON()))
	}
	usage, cache := response.Usage, response.Usage.InputTokensDetails
	reply := Reply{Text: response.OutputText(), Refused: response.IncompleteDetails.Reason == "content_filter", Tokens: results.Tokens{
		Input: usage.InputTokens - cache.CachedTokens - cache.CacheWriteTokens, CacheRead: cache.CachedTokens, CacheWrite: cache.CacheWriteTokens, Output: usage.OutputTokens,
	}}
	output := response.Output
	for len(output) > 0 && output[len(output)-1].Type == "reasoning" { // reasoning may be sent back only with what it led to
		output = output[:len(output)-1]
	}
	for _, item := range output {
		switch item.Type {
		case "function_call":
			call := item.AsFunctionCall()
			reply.Calls = append(reply.Calls, Call{call.CallID, call.Name, call.Arguments})
		case "reasoning":
			for _, summary := range item.AsReasoning().Summary {
				reply.Reasoning += summary.Text
			}
		case "message":
			for _, content := range item.AsMessage().Content {
				reply.Refused = reply.Refused || content.Type == "refusal"
			}
		}
		// Sent back byte for byte, so that nothing new in an item, as phase once was, gets lost.
		*items = append(*items, param.Override[responses.ResponseInputItemUnionParam](json.RawMessage(item.RawJSON())))
	}
	return reply, nil
}
