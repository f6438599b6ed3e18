package model

import (
	"context"
	"encoding/base64"
	"errors"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// claudeMaxTokens leaves room for long thinking before one call.
const claudeMaxTokens = 32_000

var claude = provider{
	keys: []string{"ANTHROPIC_API_KEY"}, efforts: []string{"low", "medium", "high", "xhigh", "max"},
	connect: func(c config) (Model, error) {
		// Without a time-out of its own, the SDK refuses this many tokens unless they are streamed.
		options := []option.RequestOption{option.WithAPIKey(c.key), option.WithHTTPClient(c.http), option.WithMaxRetries(0), option.WithRequestTimeout(2 * replyLimit)}
		if c.baseURL != "" {
			options = append(options, option.WithBaseURL(c.baseURL))
		}
		client := anthropic.NewClient(options...)
		return func(system string, tools []wire.Tool) Conversation {
			params := anthropic.MessageNewParams{
				Model: c.model, MaxTokens: claudeMaxTokens,
				// One breakpoint for what all episodes share, and one that moves with the conversation.
				System:       []anthropic.TextBlockParam{{Text: system, CacheControl: anthropic.NewCacheControlEphemeralParam()}},
				CacheControl: anthropic.NewCacheControlEphemeralParam(),
			}
			if c.effort != "" {
				params.Thinking.OfAdaptive = &anthropic.ThinkingConfigAdaptiveParam{}
				params.OutputConfig.Effort = anthropic.OutputConfigEffort(c.effort)
			}
			for _, tool := range tools {
				schema := schemaOf(tool)
				params.Tools = append(params.Tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{
					Name: tool.Name, Description: anthropic.String(tool.Description),
					InputSchema: anthropic.ToolInputSchemaParam{ExtraFields: schema},
				}})
			}
			return &claudeConversation{c, &client, params}
		}, nil
	},
}

type claudeConversation struct {
	config
	client *anthropic.Client
	params anthropic.MessageNewParams
}

// claudeImage refuses scaling, which would move every point that the model gives.
func claudeImage(png []byte) *anthropic.ImageBlockParam {
	image := anthropic.NewImageBlockBase64("image/png", base64.StdEncoding.EncodeToString(png)).OfImage
	image.Transformations.OversizedImage = anthropic.ImageTransformationsParamOversizedImageError
	return image
}

func (c *claudeConversation) Send(ctx context.Context, input Input) (Reply, error) {
	var blocks []anthropic.ContentBlockParamUnion
	for _, result := range input.Results {
		block := anthropic.NewToolResultBlock(result.ID, result.Text, result.Failed)
		if result.Image != nil {
			block.OfToolResult.Content = append(block.OfToolResult.Content, anthropic.ToolResultBlockParamContentUnion{OfImage: claudeImage(result.Image)})
		}
		blocks = append(blocks, block)
	}
	for _, part := range input.Message {
		if blocks = append(blocks, anthropic.NewTextBlock(part.Text)); part.Image != nil {
			blocks = append(blocks, anthropic.ContentBlockParamUnion{OfImage: claudeImage(part.Image)})
		}
	}
	c.params.Messages = append(c.params.Messages, anthropic.NewUserMessage(blocks...))

	message, err := c.client.Messages.New(ctx, c.params)
	if apiErr, ok := errors.AsType[*anthropic.Error](err); ok {
		return Reply{}, c.failure(apiErr.StatusCode, err)
	} else if err != nil {
		return Reply{}, c.failure(0, err)
	}
	usage := message.Usage
	reply := Reply{Refused: message.StopReason == anthropic.StopReasonRefusal, Tokens: results.Tokens{
		Input: usage.InputTokens, CacheRead: usage.CacheReadInputTokens, CacheWrite: usage.CacheCreationInputTokens, Output: usage.OutputTokens,
	}}
	if message.StopReason == anthropic.StopReasonModelContextWindowExceeded {
		return reply, ErrContextFull
	}
	for _, block := range message.Content {
		if reply.Text, reply.Reasoning = reply.Text+block.Text, reply.Reasoning+block.Thinking; block.Type == "tool_use" {
			reply.Calls = append(reply.Calls, Call{block.ID, block.Name, string(block.Input)})
		}
	}
	if len(message.Content) > 0 { // an empty turn may not be sent back
		c.params.Messages = append(c.params.Messages, message.ToParam())
	}
	return reply, nil
}
